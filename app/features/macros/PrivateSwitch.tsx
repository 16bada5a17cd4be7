import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '../../connection/store';
import { Question } from '../../ui/Question';
import type { PaneProps } from '../../workbench/pane';
import styles from './Macros.module.css';

interface PrivateSwitchProps extends PaneProps {
  readonly index: number;
  readonly disabled: boolean;
}

/** Keeps one macro out of the history. It asks first, since the stored copies go for good. */
export function PrivateSwitch({ keyboard, index, disabled }: PrivateSwitchProps): ReactNode {
  const { id, history } = keyboard;
  const { t } = useTranslation('macros');
  const meaningId = useId();
  const [isAsking, setAsking] = useState(false);
  if (keyboard.file) return null;
  if (history?.macros === 'omit') return <p className={styles.privacy}>{t('private.noneKept')}</p>;

  const isPrivate = history?.privateMacros.includes(index) ?? false;
  const mark = (next: boolean): void =>
    void run('history.setPrivate', { keyboard: id, index, isPrivate: next });
  return (
    <div className={styles.privacy}>
      <FormControlLabel
        label={t('private.label')}
        disabled={disabled || !history}
        sx={{ m: 0, gap: 0.5, flex: 'none', color: 'text.primary' }}
        slotProps={{ typography: { sx: { fontSize: 13 } } }}
        control={
          <Switch
            size="small"
            checked={isPrivate}
            slotProps={{ input: { role: 'switch', 'aria-describedby': meaningId } }}
            onChange={(_, isOn) => (isOn ? setAsking(true) : mark(false))}
          />
        }
      />
      <span id={meaningId}>{isPrivate ? t('private.on') : t('private.off')}</span>
      {isAsking && !isPrivate && (
        <Question
          text={t('private.question', { index })}
          detail={t('private.detail')}
          action={t('private.confirm')}
          onConfirm={() => mark(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { InterruptedSave, Macro } from '../../../protocol/features/macros/state';
import { run } from '../../connection/store';
import { useTimeText } from '../../ui/use-time-text';
import styles from './Macros.module.css';

const namesOf = (indexes: readonly number[]): string =>
  indexes.map((index) => `M${index}`).join(', ');

export function Damaged(props: { keyboardId: string; macros: readonly Macro[] }): ReactNode {
  const { t } = useTranslation('macros');
  const kept = props.macros.flatMap(({ sizeBytes }, index) => (sizeBytes > 0 ? [index] : []));
  return (
    <div className={styles.notice}>
      <h2>{t('damaged.title')}</h2>
      <p>{kept.length > 0 ? t('damaged.keeps', { names: namesOf(kept) }) : t('damaged.empty')}</p>
      <Button
        variant="contained"
        onClick={() => void run('macros.repair', { keyboard: props.keyboardId })}
      >
        {t('damaged.repair')}
      </Button>
    </div>
  );
}

const CHOICES = ['finish', 'undo', 'forget'] as const;

export function Interrupted(props: { keyboardId: string; save: InterruptedSave }): ReactNode {
  const { t } = useTranslation('macros');
  const [isBusy, setBusy] = useState(false);
  const time = useTimeText()(props.save.startedAt);

  async function choose(choice: (typeof CHOICES)[number]): Promise<void> {
    setBusy(true);
    await run('macros.recover', { keyboard: props.keyboardId, choice });
    setBusy(false);
  }

  return (
    <div className={styles.notice}>
      <h2>{t('interrupted.title')}</h2>
      <p>{t('interrupted.text', { time, names: namesOf(props.save.indexes) || '–' })}</p>
      <div>
        {CHOICES.map((choice) => (
          <Button
            key={choice}
            variant={choice === 'finish' ? 'contained' : 'outlined'}
            disabled={isBusy}
            onClick={() => void choose(choice)}
          >
            {t(`interrupted.${choice}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}

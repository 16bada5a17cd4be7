import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DANCE_ACTIONS } from '../../../protocol/keycodes';
import type { TapDance } from '../../../protocol/layout/entries';
import { MAX_TERM_MS } from '../../../protocol/layout/tap-dances';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { NumberField } from '../../ui/NumberField';
import { EditorBox } from '../entries/EditorBox';
import { KeycodePicker } from '../entries/KeycodePicker';
import styles from './TapDances.module.css';

const TERM_STEP_MS = 10;

interface DanceEditorProps {
  readonly keycodes: Keycodes;
  readonly title: string;
  readonly dance: TapDance;
  /** Which field takes the focus at first, if any. */
  readonly focus?: (typeof DANCE_ACTIONS)[number];
  /** Resolves to whether the keyboard took it. */
  readonly onChange: (fields: Partial<TapDance>) => Promise<boolean>;
  readonly onClose: () => void;
}

/** Each choice is written at once, as in the keymap. */
export function DanceEditor(props: DanceEditorProps): ReactNode {
  const { keycodes, title, dance, focus, onChange, onClose } = props;
  const { t } = useTranslation('tap-dances');
  const canClear = DANCE_ACTIONS.filter((action) => dance[action]).length > 1;
  const done = (
    <Button size="small" onClick={onClose}>
      {t('done')}
    </Button>
  );
  return (
    <EditorBox title={title} actions={done}>
      <div className={styles.actions}>
        {DANCE_ACTIONS.map((action) => (
          <KeycodePicker
            key={action}
            keycodes={keycodes}
            label={t(`action.${action}`)}
            value={dance[action]}
            isOptional={canClear}
            autoFocus={action === focus}
            onChange={(value) => void onChange({ [action]: value })}
          />
        ))}
      </div>
      <div className={styles.term}>
        <b aria-hidden>{t('term')}</b>
        <NumberField
          label={t('term')}
          value={dance.termMs}
          unit="ms"
          min={0}
          max={MAX_TERM_MS}
          step={TERM_STEP_MS}
          onChange={(termMs) => onChange({ termMs })}
        />
        <span>{t('termHint')}</span>
      </div>
    </EditorBox>
  );
}

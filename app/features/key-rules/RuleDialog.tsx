import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outcome, RuleKind } from '../../../protocol/features/key-rules/rule';
import { sentenceOf } from '../../../protocol/layout/words/entries';
import { useProblemText } from '../../i18n/use-problem-text';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { useWording } from '../../keycodes/use-wording';
import { stopSecondClick } from '../../ui/second-click';
import type { PaneProps } from '../../workbench/pane';
import styles from './KeyRules.module.css';

export interface EditorProps extends PaneProps {
  readonly keycodes: Keycodes;
  /** Absent for a new rule. */
  readonly index?: number;
  readonly onClose: () => void;
}

interface RuleDialogProps<Kind extends RuleKind> extends EditorProps {
  readonly kind: Kind;
  readonly outcome: Outcome<Kind>;
  /** The fields that most rules need. */
  readonly children: ReactNode;
  readonly more: ReactNode;
  /** Resolves to whether the keyboard took it. */
  readonly onSave: () => Promise<boolean>;
}

/** Shows a rule's fields above the sentence that they make, or above what is still wrong with them. */
export function RuleDialog<Kind extends RuleKind>(props: RuleDialogProps<Kind>): ReactNode {
  const { keycodes, kind, index, outcome, children, more, onSave, onClose } = props;
  const { t } = useTranslation('key-rules');
  const problemText = useProblemText();
  const titleId = useId();
  const [isSaving, setSaving] = useState(false);
  const { main, details } = sentenceOf(kind, outcome.rule, useWording(keycodes));
  // A new rule reaches the list before its command ends, and would count as its own rival.
  const refusal = isSaving ? undefined : outcome.refusal;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSaving || refusal) return;
    setSaving(true);
    if (await onSave()) onClose();
    else setSaving(false);
  }

  return (
    <Dialog
      open
      fullWidth
      aria-labelledby={titleId}
      onClickCapture={stopSecondClick}
      // A stray click beside the dialog must not cost what was chosen in it.
      onClose={(_, reason) => reason !== 'backdropClick' && onClose()}
    >
      <form className={styles.form} onSubmit={(event) => void submit(event)}>
        <DialogTitle id={titleId}>
          {t(`${kind}.${index === undefined ? 'add' : 'edit'}`)}
        </DialogTitle>
        <DialogContent className={styles.fields}>
          {children}
          <details className={styles.more}>
            <summary>{t('more')}</summary>
            <div className={styles.fields}>{more}</div>
          </details>
        </DialogContent>
        <div role="status" className={styles.result} data-ready={!refusal}>
          {refusal ? problemText(refusal) : main}
          {!refusal && details.length > 0 && <small>{details.join(' ')}</small>}
        </div>
        <DialogActions>
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          <Button type="submit" variant="contained" disabled={refusal !== undefined}>
            {t('save')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem } from '../../../../protocol/problem';
import { useProblemText } from '../../../i18n/use-problem-text';
import type { PaneProps } from '../../../workbench/pane';
import { TaskMessage } from '../TaskMessage';
import { useAnswer } from '../use-answer';
import { movableFile } from './movable';
import styles from './Move.module.css';
import { MoveDialog } from './MoveDialog';

interface MoveOfferProps extends PaneProps {
  readonly file: { readonly fileName: string; readonly text: string };
  /** What to say where the file cannot be moved. */
  readonly refusal?: Problem;
  /** Whether the file can be loaded as it is, if the user insists. */
  readonly isLoadable: boolean;
  readonly onMoved: () => void;
}

/** It stands in place of the refusal of another keyboard's file. */
export function MoveOffer({
  keyboard,
  file,
  refusal,
  isLoadable,
  onMoved,
}: MoveOfferProps): ReactNode {
  const { t } = useTranslation('move');
  const problemText = useProblemText();
  const [isOpen, setOpen] = useState(false);
  const movable = useMemo(() => movableFile(keyboard.id, file), [keyboard.id, file]);
  const answer = useAnswer(useCallback(() => movable.preview({}), [movable]));
  if (answer.status === 'waiting') return <TaskMessage task={{ status: 'busy' }} />;

  const source = answer.status === 'ready' ? answer.value.move?.source.name : undefined;
  const obstacle = answer.status === 'failed' ? answer.problem : undefined;
  const isKeyless = obstacle?.code === 'needs-shape';
  if (source === undefined && !refusal) return null;
  return (
    <div className={styles.offer}>
      {source === undefined ? (
        <Alert severity={isLoadable ? 'warning' : 'error'}>
          {[refusal ?? [], obstacle ?? []].flat().map(problemText).join(' ')}
          {isKeyless && (
            <Button size="small" onClick={() => setOpen(true)}>
              {t('startKeyless')}
            </Button>
          )}
        </Alert>
      ) : (
        <Alert
          severity="info"
          action={
            <Button variant="contained" onClick={() => setOpen(true)}>
              {t('start')}
            </Button>
          }
        >
          {t('offer', { replace: { source, target: keyboard.name } })}
        </Alert>
      )}
      {isOpen && (
        <MoveDialog
          {...{ keyboard, movable, isKeyless }}
          onClose={(result) => (result ? onMoved() : setOpen(false))}
        />
      )}
    </div>
  );
}

import Alert from '@mui/material/Alert';
import LinearProgress from '@mui/material/LinearProgress';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import { ProblemAlert } from '../../ui/ProblemAlert';
import styles from './Backups.module.css';
import type { TaskState } from './use-task';

export function Notes({ notes }: { notes: readonly Problem[] }): ReactNode {
  const problemText = useProblemText();
  if (notes.length === 0) return null;
  return (
    <ul className={styles.notes}>
      {notes.map((note) => (
        <li key={note.message}>{problemText(note)}</li>
      ))}
    </ul>
  );
}

/** In a low window, a message may come up below the fold of its pane. */
const reveal = (alert: HTMLElement | null): void => alert?.scrollIntoView({ block: 'nearest' });

export function TaskMessage({ task }: { task: TaskState }): ReactNode {
  const { t } = useTranslation('saving');
  if (task.status === 'busy') {
    return <LinearProgress className={styles.progress} aria-label={t('working')} />;
  }
  if (task.status === 'failed') return <ProblemAlert ref={reveal} problem={task.problem} />;
  if (task.status !== 'done') return null;
  return (
    <>
      <Alert ref={reveal} severity="success">
        {task.text}
      </Alert>
      <Notes notes={task.notes ?? []} />
    </>
  );
}

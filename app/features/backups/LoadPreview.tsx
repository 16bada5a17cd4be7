import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { onFirstClick } from '../../ui/second-click';
import type { PaneProps } from '../../workbench/pane';
import styles from './Backups.module.css';
import { Differences } from './Differences';
import { PartChooser } from './move/PartChooser';
import { TaskMessage } from './TaskMessage';
import type { Loading, Pending } from './use-load';
import type { TaskState } from './use-task';

interface LoadPreviewProps extends PaneProps {
  readonly loading: Loading;
  readonly pending: Pending;
  readonly task: TaskState;
}

/** What a load would change, with the buttons that start or cancel it. */
export function LoadPreview({ keyboard, loading, pending, task }: LoadPreviewProps): ReactNode {
  const { t } = useTranslation('saving');
  const { foreign, chosen, setChosen, isNoneChosen, isStale, load, close } = loading;
  const { refusal } = pending.preview;
  return (
    <>
      <div className={styles.bar}>
        <div className={styles.heading} role="status">
          <h2>{t('previewOf', { replace: { file: pending.layout.fileName } })}</h2>
          <span className={styles.soft}>{t('nothingWritten')}</span>
        </div>
        {!foreign?.refusal && (
          <PartChooser
            choosable={pending.choosable}
            layerCount={keyboard.layerCount}
            chosen={chosen}
            onChange={setChosen}
          />
        )}
        <Button disabled={task.status === 'busy'} onClick={close}>
          {t('common:cancel')}
        </Button>
        <Button
          variant={foreign?.refusal ? 'outlined' : 'contained'}
          disabled={isStale || isNoneChosen || (refusal && pending.preview.changes.length === 0)}
          onClick={onFirstClick(() => load(pending))}
        >
          {refusal ? t('loadAnyway') : t('load')}
        </Button>
      </div>
      <Differences
        keyboard={keyboard}
        preview={pending.preview}
        isRefusalTold={foreign?.refusal !== undefined}
        noneText={refusal ? t('nothingMoreToLoad') : t('nothingToChange')}
      >
        <TaskMessage task={task} />
        {isNoneChosen && <Alert severity="info">{t('move:takeNothing')}</Alert>}
      </Differences>
    </>
  );
}

import Alert from '@mui/material/Alert';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../connection/store';
import { FileButton } from '../../ui/FileDrop';
import { Row, Rows } from '../../ui/Rows';
import { useFileDrop } from '../../ui/use-file-drop';
import type { PaneProps } from '../../workbench/pane';
import { PasteRow } from '../share/PasteRow';
import { ShareRow } from '../share/ShareRow';
import styles from './Backups.module.css';
import { LoadPreview } from './LoadPreview';
import { MoveOffer } from './move/MoveOffer';
import { OtherKeyboards } from './move/OtherKeyboards';
import { useOfferedFile } from './offered-file';
import { TaskMessage } from './TaskMessage';
import { useLoad } from './use-load';
import { useSaveRow } from './use-save-row';
import { useTask } from './use-task';

export default function SaveLoadPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('saving');
  const isAllowed = useConnection(({ hub }) => hub?.allows.includes('secrets'));
  const [task, start] = useTask();
  const [saveRow, saveQuestions] = useSaveRow(keyboard, start);
  const loading = useLoad(keyboard, task, start);
  const { pending, foreign, open, openLink, close, riskQuestion } = loading;
  const pane = useRef<HTMLDivElement>(null);

  // The button that had the focus goes away whenever the preview opens or closes.
  const shown = useRef(pending?.layout);
  useEffect(() => {
    if (shown.current !== pending?.layout) pane.current?.focus();
    shown.current = pending?.layout;
  }, [pending]);

  useFileDrop(({ files }) => open([...files]));
  useOfferedFile(keyboard.id, open);

  if (!isAllowed) return <Alert severity="info">{t('notAllowed')}</Alert>;
  return (
    <div ref={pane} tabIndex={-1} className={styles.pane}>
      {foreign && (
        <MoveOffer
          {...{ keyboard, ...foreign }}
          isLoadable={pending !== undefined}
          onMoved={() => [close(), pane.current?.focus()]}
        />
      )}
      {pending ? (
        <LoadPreview {...{ keyboard, loading, pending, task }} />
      ) : (
        <Rows>
          {saveRow}
          <Row label={t('loadRow')} hint={t('loadHint')}>
            {() => <FileButton label={t('load')} onFiles={open} />}
          </Row>
          <PasteRow onLink={openLink} />
          <TaskMessage task={task} />
          <OtherKeyboards keyboard={keyboard} />
          <ShareRow keyboard={keyboard} />
        </Rows>
      )}
      {riskQuestion}
      {saveQuestions}
    </div>
  );
}

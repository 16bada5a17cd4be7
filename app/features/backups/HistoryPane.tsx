import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useCallback, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { call, run, useConnection } from '../../connection/store';
import { Toggle } from '../../ui/controls';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Question } from '../../ui/Question';
import { attempt } from '../../ui/toasts';
import type { PaneProps } from '../../workbench/pane';
import styles from './Backups.module.css';
import { FactoryReset } from './FactoryReset';
import { SnapshotList } from './SnapshotList';
import { SnapshotView } from './SnapshotView';
import { TaskMessage } from './TaskMessage';
import { useAnswer } from './use-answer';
import { defaultSnapshotOf, readPages, selectSnapshot, useChosenSnapshot } from './use-snapshots';

export default function HistoryPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('saving');
  const { id, model, history } = keyboard;
  const isAllowed = useConnection(({ hub }) => hub?.allows.includes('write'));
  const [pageCount, setPageCount] = useState(1);
  const chosenId = useChosenSnapshot((choice) => choice.id);
  const [isOptingOut, setOptingOut] = useState(false);
  const macrosLabelId = useId();
  const answer = useAnswer(
    useCallback(() => readPages(model, pageCount), [model, pageCount]),
    history?.revision,
  );

  const listed = answer.status === 'ready' ? answer.value.entries : [];
  const offered = history?.recovery;
  const isListed = !offered || listed.some((entry) => entry.id === offered.id);
  const entries = isListed ? listed : [...listed, offered];
  const chosen =
    entries.find((entry) => entry.id === chosenId) ?? defaultSnapshotOf(keyboard, entries);
  // The default choice is pinned once it is shown. Otherwise a restore, which changes the default,
  // would put another snapshot under the Restore button.
  const firstId = answer.status === 'ready' && history && !chosenId ? chosen?.id : undefined;
  useEffect(() => void (firstId && selectSnapshot(firstId)), [firstId]);
  useEffect(() => () => selectSnapshot(undefined), [id]);

  if (!isAllowed) return <Alert severity="info">{t('notAllowed')}</Alert>;
  if (answer.status === 'failed') return <ProblemAlert problem={answer.problem} />;
  if (answer.status === 'waiting') return <TaskMessage task={{ status: 'busy' }} />;

  const { next } = answer.value;
  const take = async (): Promise<void> =>
    selectSnapshot((await call('history.take', { keyboard: id }))?.id);

  return (
    <div className={styles.history}>
      <div className={styles.side}>
        <div className={styles.scroller}>
          <SnapshotList
            keyboard={keyboard}
            entries={entries}
            chosen={chosen}
            onChoose={selectSnapshot}
          />
          {next && (
            <Button fullWidth onClick={() => setPageCount(pageCount + 1)}>
              {t('history.older')}
            </Button>
          )}
        </div>
        <div className={styles.footer}>
          <Button size="small" onClick={() => void attempt(take)}>
            {t('history.take')}
          </Button>
          <span id={macrosLabelId}>{t('history.storeMacros')}</span>
          <Toggle
            labelId={macrosLabelId}
            value={history?.macros !== 'omit'}
            onChange={(isOn) =>
              isOn ? void run('history.chooseMacros', { choice: 'store' }) : setOptingOut(true)
            }
          />
        </div>
        <div className={styles.footer}>
          <FactoryReset keyboard={keyboard} />
        </div>
      </div>
      {chosen ? (
        <SnapshotView
          key={chosen.id}
          keyboard={keyboard}
          entry={chosen}
          others={entries.filter((entry) => entry !== chosen)}
        />
      ) : (
        <p className={styles.empty}>{t('history.empty')}</p>
      )}
      {isOptingOut && (
        <Question
          text={t('history.omitQuestion')}
          action={t('history.omit')}
          onConfirm={() => void run('history.chooseMacros', { choice: 'omit' })}
          onClose={() => setOptingOut(false)}
        />
      )}
    </div>
  );
}

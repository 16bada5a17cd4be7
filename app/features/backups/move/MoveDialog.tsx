import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import { type ReactNode, useCallback, useId, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LoadResult } from '../../../../protocol/features/backups/preview';
import { hasCode } from '../../../../protocol/problem';
import { run } from '../../../connection/store';
import { ProblemAlert } from '../../../ui/ProblemAlert';
import { onFirstClick } from '../../../ui/second-click';
import { useLatest } from '../../../ui/use-latest';
import type { PaneProps } from '../../../workbench/pane';
import { RiskyKeys } from '../../share/RiskyKeys';
import backups from '../Backups.module.css';
import { warnIfCutOff } from '../cut-off';
import { TaskMessage } from '../TaskMessage';
import { useAnswer } from '../use-answer';
import { unseenNotes, useDoneToast } from '../use-done-toast';
import { useRiskQuestion } from '../use-risk-question';
import { useTask } from '../use-task';
import type { Movable } from './movable';
import styles from './Move.module.css';
import { MoveBoards } from './MoveBoards';
import { MoveDetails, STRANDING } from './MoveDetails';
import { PartChooser } from './PartChooser';
import { type Choosable, choosableIn, type Chosen, isNothing, KEYLESS, textOf } from './parts';
import { SystemChooser } from './SystemChooser';

interface MoveDialogProps extends PaneProps {
  /** It is the same layout for as long as the dialog is open. */
  readonly movable: Movable;
  /** The other keyboard's shape is unknown, so only the parts without keys are offered. */
  readonly isKeyless?: boolean;
  /** Gets the result if the layout was moved, which the dialog has told the user. */
  readonly onClose: (result?: LoadResult) => void;
}

/** The preview of a move. Nothing is written to the keyboard until the user says so. */
export function MoveDialog({ keyboard, movable, isKeyless, onClose }: MoveDialogProps): ReactNode {
  const { t } = useTranslation('move');
  const tellDone = useDoneToast();
  const titleId = useId();
  const [task, start] = useTask();
  const [askFirst, riskQuestion] = useRiskQuestion();
  const [chosen, setChosen] = useState<Chosen>();
  const [choosable, setChoosable] = useState<Choosable>();
  const [revision, setRevision] = useState(0);
  const refresh = (): void => setRevision((count) => count + 1);

  const isEmpty = chosen !== undefined && isNothing(chosen);
  const only = chosen && !isEmpty ? textOf(chosen) : isKeyless ? KEYLESS : undefined;
  const latest = useLatest(movable);
  // An undo, or an edit in another tab, changes what the layout differs from.
  const asked = useMemo(
    () => ({ only, revision, edits: keyboard.edits }),
    [only, revision, keyboard.edits],
  );
  const answer = useAnswer(
    useCallback(
      async () => ({ asked, preview: await latest.current.preview({ only: asked.only }) }),
      [latest, asked],
    ),
  );
  const preview = answer.status === 'ready' ? answer.value.preview : undefined;
  const isCurrent = answer.status === 'ready' && answer.value.asked === asked;
  if (preview && !choosable) setChoosable(choosableIn(preview));
  const move = preview?.move;
  const names = { source: move?.source.name, target: keyboard.name };
  const isBusy = task.status === 'busy';

  const load = (force?: boolean): void =>
    start(async () => {
      const input = { only, partial: preview?.refusal !== undefined, force };
      const result = await warnIfCutOff(movable.load(input)).catch((error: unknown) => {
        if (hasCode(error, 'preview-outdated')) refresh();
        return askFirst(() => load(true))(error);
      });
      if (!result) return undefined;
      tellDone(t('moved', { replace: names }), unseenNotes(result.notes, preview?.notes));
      return void onClose(result);
    });

  const pair = { keyboard: keyboard.id, pair: move?.pair ?? '' };
  // The question about the systems says that in plainer words.
  const isAsked = (code: string): boolean =>
    code === 'base-needs-switch' && !chosen && Boolean(choosable?.systems[0]);
  const warnings = [
    preview?.refusal,
    preview?.risk,
    ...(preview?.notes ?? []).filter(({ code }) => STRANDING.includes(code) && !isAsked(code)),
  ];
  const details = preview && !isEmpty && <MoveDetails {...{ keyboard, preview }} />;

  return (
    <Dialog
      open
      maxWidth={false}
      aria-labelledby={titleId}
      slotProps={{ paper: { className: styles.dialog } }}
      onClose={(_, reason) => reason === 'escapeKeyDown' && !isBusy && onClose()}
    >
      <div className={backups.bar}>
        <div className={backups.heading}>
          <h2 id={titleId}>
            {move ? t('title', { replace: names }) : t('titleWaiting', { replace: names })}
          </h2>
          <span className={backups.soft} role="status">
            {preview &&
              !isEmpty &&
              (preview.changes[0]
                ? t('summary', { changes: preview.changes.length })
                : t('saving:nothingToChange'))}
          </span>
        </div>
        {choosable && (
          <PartChooser
            {...{ choosable, chosen }}
            layerCount={keyboard.layerCount}
            onChange={setChosen}
          />
        )}
        <Button disabled={isBusy} onClick={() => onClose()}>
          {t('common:cancel')}
        </Button>
        <Button
          variant="contained"
          disabled={!isCurrent || isEmpty || preview?.changes.length === 0}
          onClick={onFirstClick(load)}
        >
          {preview?.refusal ? t('moveAnyway') : t('move')}
        </Button>
      </div>
      <div className={styles.alerts}>
        <TaskMessage task={answer.status === 'waiting' ? { status: 'busy' } : task} />
        {answer.status === 'failed' && <ProblemAlert problem={answer.problem} />}
        <RiskyKeys notes={preview?.notes ?? []} />
        {choosable && <SystemChooser {...{ names, choosable, chosen }} onChange={setChosen} />}
        {isEmpty && <Alert severity="info">{t('takeNothing')}</Alert>}
        {!isEmpty &&
          warnings.map(
            (problem) =>
              problem && (
                <ProblemAlert key={problem.message} severity="warning" problem={problem} />
              ),
          )}
      </div>
      {preview && move?.layers[0] && !isEmpty ? (
        <MoveBoards
          {...{ keyboard, preview, move }}
          onCorrect={(from, to) => void run('move.correct', { ...pair, from, to }).then(refresh)}
        >
          {move.correctionCount > 0 && (
            <p>
              {t('corrections', { corrections: move.correctionCount })}{' '}
              <Button size="small" onClick={() => void run('move.reset', pair).then(refresh)}>
                {t('reset')}
              </Button>
            </p>
          )}
          {details}
        </MoveBoards>
      ) : (
        <div className={styles.side} role="region" aria-label={t('notes')} tabIndex={0}>
          {details}
        </div>
      )}
      {riskQuestion}
    </Dialog>
  );
}

import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { whyNoMatrix } from '../../../protocol/features/matrix/support';
import type { Problem } from '../../../protocol/problem';
import { ensureUnlocked, useSelectedKeyboard } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { useHost } from '../../keycodes/host-layout';
import { changeSettings, useSettings } from '../../settings/store';
import { STANDARDS } from '../../settings/tester';
import { Dropdown, Toggle } from '../../ui/controls';
import { Row } from '../../ui/Rows';
import { KeyboardBadge } from '../keyboards/KeyboardBadge';
import { SoundControls, ThresholdControls } from './Controls';
import { Diagnosis } from './Diagnosis';
import { faultsOf, NO_TEST } from './key-test';
import { standardBoard } from './standard-boards';
import { ANY_KEYBOARD, useTests } from './store';
import styles from './Tester.module.css';
import { useCapture } from './use-capture';
import { useOwnBoard } from './use-key-test';

const STANDARD_CHOICES = STANDARDS.map((value) => ({ value, label: value }));

export function TesterPage(): ReactNode {
  const { t } = useTranslation('tester');
  const problemText = useProblemText();
  const selected = useSelectedKeyboard();
  const ready = selected?.status === 'ready' && !selected.file ? selected : undefined;
  const standard = useSettings((settings) => settings.testStandard);
  const host = useHost()?.legends;
  const board = useMemo(() => standardBoard(standard, 'full', host), [standard, host]);
  const [matrixId, setMatrixId] = useState<string>();
  const [stopped, setStopped] = useState<{ id: string; problem?: Problem }>();

  if (matrixId !== undefined && matrixId !== ready?.id) {
    setMatrixId(undefined);
    if (!ready) setStopped((known) => known ?? { id: matrixId });
  }
  const keyboard = ready?.id === matrixId ? ready : undefined;
  const own = useOwnBoard(keyboard);
  // Whoever unplugs a faulty keyboard to mend it still needs the picture.
  const keptId = useTests(({ tests }) =>
    stopped && faultsOf(tests[stopped.id] ?? NO_TEST).length > 0 ? stopped.id : undefined,
  );
  const stuckSeconds = useSettings((settings) => settings.testThresholds.stuckSeconds);
  const capture = useCapture(keptId === undefined, stuckSeconds);
  const obstacle = ready && whyNoMatrix(ready);
  const hint = ready ? obstacle && problemText(obstacle) : t('needsKeyboard');

  async function switchMatrix(isOn: boolean): Promise<void> {
    if (isOn && ready?.lock?.status === 'locked' && !(await ensureUnlocked(ready))) return;
    setMatrixId(isOn ? ready?.id : undefined);
    setStopped(undefined);
  }

  return (
    <div className={styles.page}>
      <h1 className="visually-hidden">{t('title')}</h1>
      {stopped && (
        <Alert
          severity="warning"
          className={styles.notice}
          closeText={t('dismiss')}
          onClose={() => setStopped(undefined)}
        >
          {t('stopped')} {stopped.problem ? problemText(stopped.problem) : t('gone')}{' '}
          {keptId && t('kept')}
        </Alert>
      )}
      <div className={styles.header}>
        <div className={styles.capture}>
          <span aria-live="polite">
            {capture.isPaused ? t('paused') : !keptId && t('listening')}
          </span>
          {capture.isPaused && (
            <Button size="small" variant="contained" onClick={capture.resume}>
              {t('resume')}
            </Button>
          )}
        </div>
        {selected && <KeyboardBadge keyboard={selected} />}
      </div>
      <Diagnosis
        id={keyboard?.id ?? keptId ?? ANY_KEYBOARD}
        board={own ?? (keptId ? undefined : board)}
        isForTest={capture.isForTest}
        onMatrixEnded={(problem) => {
          setMatrixId(undefined);
          if (matrixId) setStopped({ id: matrixId, problem });
        }}
      >
        <div>
          <Row label={t('matrix')} hint={hint}>
            {(labelId) => (
              <Toggle
                labelId={labelId}
                value={keyboard !== undefined}
                disabled={hint !== undefined}
                onChange={(isOn) => void switchMatrix(isOn)}
              />
            )}
          </Row>
          <Row label={t('standard')}>
            {(labelId) => (
              <Dropdown
                labelId={labelId}
                value={standard}
                choices={STANDARD_CHOICES}
                disabled={keyboard !== undefined}
                onChange={(testStandard) => changeSettings({ testStandard })}
              />
            )}
          </Row>
          <ThresholdControls />
        </div>
        <div>
          <SoundControls />
        </div>
      </Diagnosis>
    </div>
  );
}

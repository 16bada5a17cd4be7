import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { KioskSettings } from '../../../protocol/features/kiosk/settings';
import { DEFAULT_SOUND } from '../../settings/tester';
import { Waiting } from '../../ui/Boundary';
import { ProblemAlert } from '../../ui/ProblemAlert';
import type { Board } from '../tester/board';
import { Findings, hasAnswered, Progress } from '../tester/Findings';
import { withBoard } from '../tester/key-test';
import { ResultPicture } from '../tester/ResultPicture';
import { useKeySounds } from '../tester/use-key-sounds';
import { Finishing } from './Finishing';
import { stopNavigating } from './key-navigation';
import styles from './Kiosk.module.css';
import { SizePicker } from './SizePicker';
import { changeVisit } from './store';
import { type StationKeyboards, type Visit, withAnswer } from './turns';
import { isLockUnread, useVisit } from './use-visit';
import { WhichKeyboard } from './WhichKeyboard';

interface TestingProps {
  readonly visit: Visit;
  readonly settings: KioskSettings;
  /** Absent while the daemon is away. */
  readonly devices?: StationKeyboards;
}

export function Testing({ visit, settings, devices }: TestingProps): ReactNode {
  const { t } = useTranslation('kiosk');
  const { test, live, stopped, retry, finish, leave } = useVisit(visit, settings, devices);
  const [step, setStep] = useState<'pressing' | 'resizing' | 'finishing'>('pressing');
  useKeySounds(test, { ...DEFAULT_SOUND, isEnabled: settings.hasSound });

  const { uuid, guest } = visit;
  const { results, board } = test;
  const hasPicture = board.keys.length > 0;
  const candidates = guest ? [guest] : (devices?.guests ?? []);
  const which = test.source === 'events' && !visit.knownAmong && candidates.length > 0 && (
    <WhichKeyboard
      candidates={candidates}
      onAnswer={(keyboard) => {
        changeVisit(uuid, (now) => withAnswer(now, devices?.plugged ?? candidates, keyboard));
        setStep('pressing');
      }}
    />
  );
  const isPressing = hasPicture && step === 'pressing' && !which;
  useEffect(() => void (isPressing && stopNavigating()), [isPressing]);

  // A keyboard that only lacks a definition, say, is tested by key events and needs no warning.
  const isTroubled = test.source === 'matrix' || live?.status === 'not-answering';
  const problem = live?.status === 'ready' ? stopped : isTroubled && live?.problem;
  const retryButton = (
    <Button color="inherit" onClick={retry}>
      {t('retry')}
    </Button>
  );
  const alert =
    live?.status === 'unlocking' ? (
      <Alert severity="warning">{t('lock:kioskReplug')}</Alert>
    ) : (
      problem && <ProblemAlert problem={problem} action={stopped && retryButton} />
    );

  if (!hasPicture && (live?.status === 'connecting' || isLockUnread(live))) return <Waiting />;
  if (!hasPicture && which) {
    return (
      <div className={styles.centre}>
        <h1>{t('which')}</h1>
        {which}
        <Button onClick={leave}>{t('cancel')}</Button>
      </div>
    );
  }
  if (!hasPicture || step === 'resizing') {
    const pick = (picked: Board): void => {
      changeVisit(uuid, (now) => ({ ...now, test: withBoard(now.test, picked) }));
      setStep('pressing');
    };
    return (
      <>
        {alert}
        <SizePicker onPick={pick} onCancel={hasPicture ? () => setStep('pressing') : leave} />
      </>
    );
  }

  function bottom(): ReactNode {
    if (which) {
      return (
        <div className={styles.question}>
          <h2>{t('which')}</h2>
          {which}
        </div>
      );
    }
    if (step === 'finishing') {
      return (
        <Finishing
          test={test}
          thresholds={settings.thresholds}
          onFinished={finish}
          onResume={() => setStep('pressing')}
        />
      );
    }
    return (
      <div className={styles.footer}>
        <div>
          <Progress results={results} />
          <Findings results={results} isWired={board.isWired} limit={5} />
        </div>
        {!board.isWired && (
          <Button variant="outlined" onClick={() => setStep('resizing')}>
            {t('otherSize')}
          </Button>
        )}
        <Button variant="contained" onClick={() => setStep('finishing')}>
          {t('finish')}
        </Button>
      </div>
    );
  }

  return (
    <>
      <div className={styles.title}>
        <h1>{results.every(hasAnswered) ? t('allSeen') : t('pressAll')}</h1>
        <span>{board.name ?? guest?.name}</span>
      </div>
      <div className={styles.stage}>
        <ResultPicture picture={board.picture} results={results} isWired={board.isWired} />
      </div>
      {alert}
      {test.isMatrixHidden && !which && <Alert severity="info">{t('tester:hidden')}</Alert>}
      {bottom()}
    </>
  );
}

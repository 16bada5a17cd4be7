import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deadlines } from '../../../protocol/diagnosis/tally';
import type { Thresholds } from '../../../protocol/diagnosis/thresholds';
import type { RunningTest } from '../tester/use-key-test';
import styles from './Kiosk.module.css';

interface FinishingProps {
  readonly test: RunningTest;
  readonly thresholds: Thresholds;
  readonly onFinished: () => void;
  readonly onResume: () => void;
}

/** Asks about the keys that have not answered, and waits until each held key is up or stuck. */
export function Finishing({ test, thresholds, onFinished, onResume }: FinishingProps): ReactNode {
  const { t } = useTranslation('kiosk');
  const [isAnswered, setAnswered] = useState(false);
  const untested = test.results.filter(({ status }) => status === 'untested').length;
  // While the matrix is not read, a key that seems dead may only have been missed.
  const isWatched = test.source === 'events' || test.intervalMs !== undefined;
  const isAsking = untested > 0 && isWatched && !isAnswered;
  const isDone = !isAsking && deadlines(test.tally, thresholds).length === 0;
  useEffect(() => void (isDone && onFinished()));

  return (
    <div className={styles.question}>
      <h2 aria-live="polite">
        {isAsking ? t('silent', { number: untested }) : !isDone && t('keysDown')}
      </h2>
      <div className={styles.actions}>
        {isAsking && (
          <>
            <Button variant="contained" onClick={() => (test.sayAllPressed(), setAnswered(true))}>
              {t('theyAreDead')}
            </Button>
            <Button variant="outlined" onClick={() => setAnswered(true)}>
              {t('notTried')}
            </Button>
          </>
        )}
        <Button variant="outlined" onClick={onResume}>
          {t('keepTesting')}
        </Button>
      </div>
    </div>
  );
}

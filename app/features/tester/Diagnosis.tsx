import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../settings/store';
import { Findings, Progress } from './Findings';
import { ResultPicture } from './ResultPicture';
import { Sampling } from './Sampling';
import styles from './Tester.module.css';
import { useKeySounds } from './use-key-sounds';
import { type KeyTestOptions, useKeyTest } from './use-key-test';

type DiagnosisProps = Pick<
  KeyTestOptions,
  'keyboard' | 'standard' | 'isForTest' | 'onMatrixEnded'
> & {
  /** The controls. Made by the parent, so that a key press does not render them again. */
  readonly children: ReactNode;
};

/** The picture, and below it the findings beside the controls. */
export function Diagnosis({ children, ...options }: DiagnosisProps): ReactNode {
  const { t } = useTranslation('tester');
  const { testThresholds: thresholds, testKeyboardSoundsSettings: sound } = useSettings();
  const [wereAllPressed, setAllPressed] = useState(false);
  const isWired = options.keyboard !== undefined;
  const test = useKeyTest({ ...options, readsMatrix: isWired, thresholds, wereAllPressed });
  useKeySounds(test, sound);

  const reset = (): void => {
    test.reset();
    setAllPressed(false);
  };
  const [testedId, setTestedId] = useState(options.keyboard?.id);
  if (testedId !== options.keyboard?.id) {
    setTestedId(options.keyboard?.id);
    reset();
  }

  const { results, tally } = test;
  const isOpen = results.some(({ status }) => status === 'untested');
  return (
    <>
      <div className={styles.stage}>
        <ResultPicture picture={test.board.picture} results={results} isWired={isWired} />
      </div>
      <div className={styles.dock}>
        <section className={styles.diagnosis} aria-label={t('diagnosis')}>
          <div className={styles.summary}>
            <Progress results={results} />
            <Button
              variant="outlined"
              size="small"
              disabled={!isOpen}
              onClick={() => setAllPressed(true)}
            >
              {t('allPressed')}
            </Button>
            <Button variant="outlined" size="small" onClick={reset}>
              {t('reset')}
            </Button>
          </div>
          {test.isMatrixHidden && <Alert severity="info">{t('hidden')}</Alert>}
          <Findings results={results} isWired={isWired} limit={6} />
          <div>{t('mostHeld', { number: tally.mostHeld })}</div>
          <p>
            <Sampling source={test.source} intervalMs={test.intervalMs} />
          </p>
        </section>
        {children}
      </div>
    </>
  );
}

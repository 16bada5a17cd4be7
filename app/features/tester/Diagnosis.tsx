import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { useSettings } from '../../settings/store';
import { useUnloadGuard } from '../../ui/use-unload-guard';
import { Findings, Progress } from './Findings';
import { faultsOf, NO_TEST, resultsOf } from './key-test';
import { ResultPicture } from './ResultPicture';
import { Sampling } from './Sampling';
import { ANY_KEYBOARD, changeTest, resetTests, useTests } from './store';
import styles from './Tester.module.css';
import { useKeySounds } from './use-key-sounds';
import { type KeyTestOptions, useKeyTest } from './use-key-test';

const MAX_NAMED_KEYS = 6;

type DiagnosisProps = Pick<KeyTestOptions, 'board' | 'isForTest' | 'onMatrixEnded'> & {
  /** Which test is shown. Without a `board`, it is over. */
  readonly id: string;
  /** The controls. The parent makes them, so that a key press does not render them again. */
  readonly children: ReactNode;
};

/** The faults of the tests that are not on the picture. */
function OtherFindings({ shownId }: { shownId: string }): ReactNode {
  const { t } = useTranslation('tester');
  const tests = useTests((state) => state.tests);
  return Object.entries(tests)
    .filter(([id, test]) => id !== shownId && faultsOf(test).length > 0)
    .map(([id, test]) => (
      <div key={id} className={styles.other}>
        <p>{id !== ANY_KEYBOARD ? t('foundOn', { name: test.board.name }) : t('foundByEvents')}</p>
        <Findings
          isFaultsOnly
          results={resultsOf(test)}
          isWired={test.board.isWired}
          limit={MAX_NAMED_KEYS}
        />
      </div>
    ));
}

/** The picture, and below it the findings beside the controls. */
export function Diagnosis({ id, children, ...options }: DiagnosisProps): ReactNode {
  const { t } = useTranslation('tester');
  const { testThresholds: thresholds, testKeyboardSoundsSettings: sound } = useSettings();
  const isLive = options.board !== undefined;
  const stored = useTests(({ tests }) => tests[id] ?? NO_TEST);
  const resets = useTests((state) => state.resets);
  const test = useKeyTest({
    ...options,
    stored,
    resets,
    update: useCallback((change) => changeTest(id, change), [id]),
    polledId: isLive && id !== ANY_KEYBOARD ? id : undefined,
    thresholds,
  });
  useKeySounds(test, sound);
  // With Ctrl or Cmd stuck, testing W or Q closes the tab. No page can prevent that, so the browser
  // asks first.
  useUnloadGuard(
    Object.keys(stored.evidence.events.held).some((code) => /^(Control|Meta)/.test(code)),
  );

  const { results, tally } = test;
  const { picture, isWired } = test.board;
  const isOpen = results.some(({ status }) => status === 'untested');
  return (
    <>
      <div className={styles.stage}>
        <ResultPicture picture={picture} results={results} isWired={isWired} />
      </div>
      <div className={styles.dock}>
        <section className={styles.diagnosis} aria-label={t('diagnosis')}>
          <div className={styles.summary}>
            <Progress results={results} />
            <Button
              variant="outlined"
              size="small"
              disabled={!isOpen || !isLive}
              onClick={test.sayAllPressed}
            >
              {t('allPressed')}
            </Button>
            <Button variant="outlined" size="small" onClick={resetTests}>
              {t('reset')}
            </Button>
          </div>
          {test.isMatrixHidden && <Alert severity="info">{t('hidden')}</Alert>}
          <Findings results={results} isWired={isWired} limit={MAX_NAMED_KEYS} />
          <OtherFindings shownId={id} />
          <div>{t('mostHeld', { number: tally.mostHeld })}</div>
          {isLive && (
            <p>
              <Sampling source={test.source} intervalMs={test.intervalMs} />
            </p>
          )}
        </section>
        {children}
      </div>
    </>
  );
}

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KEY_STATUSES } from '../../../protocol/diagnosis/diagnose';
import { FAULTS, RETEST_PRESSES } from '../../../protocol/diagnosis/tally';
import { useLegendTranslator } from '../../i18n/legends';
import styles from './Findings.module.css';
import { colorOf, deadLinesOf, type ShownKey } from './ResultPicture';

interface FindingsProps {
  readonly results: readonly ShownKey[];
  readonly isWired: boolean;
  /** The most keys that one finding names. */
  readonly limit: number;
  /** For a test whose picture is not shown. */
  readonly isFaultsOnly?: boolean;
}

export const hasAnswered = ({ status }: ShownKey): boolean =>
  status !== 'untested' && status !== 'interrupted' && status !== 'dead';

/** What is wrong or still open, worst first. */
export function Findings({ results, isWired, limit, isFaultsOnly }: FindingsProps): ReactNode {
  const { t } = useTranslation('tester');
  const lines = isWired ? deadLinesOf(results) : [];
  const translateLegend = useLegendTranslator();
  const nameOf = ({ key, legend }: ShownKey): string =>
    translateLegend(legend.label) || `${key.row},${key.col}`;
  return (
    <ul className={styles.findings} aria-label={t('findings')}>
      {lines.map(({ axis, index }) => (
        <li key={axis + index}>
          <i style={{ background: colorOf('dead') }} />
          <b>{t(`deadLine.${axis}`, { index })}</b>{' '}
          {!isFaultsOnly && <span>{t('deadLine.hint')}</span>}
        </li>
      ))}
      {(isFaultsOnly ? FAULTS : KEY_STATUSES).map((status) => {
        const keys = results.filter((result) => result.status === status);
        if (status === 'ok' || status === 'held' || keys.length === 0) return null;
        return (
          <li key={status}>
            <i style={{ background: colorOf(status) }} />
            <b>{t(`status.${status}`)}</b>{' '}
            {keys.slice(0, limit).map((key, at) => (
              <kbd key={at}>{nameOf(key)}</kbd>
            ))}
            {keys.length > limit && <span>{t('more', { number: keys.length - limit })}</span>}
            {status === 'retest' && <span>{t('retestHint', { presses: RETEST_PRESSES })}</span>}
            {status === 'interrupted' && <span>{t('interruptedHint')}</span>}
          </li>
        );
      })}
    </ul>
  );
}

/** How many of the keys that can be tested have answered. */
export function Progress({ results }: Pick<FindingsProps, 'results'>): ReactNode {
  const { t } = useTranslation('tester');
  const testable = results.filter(({ status }) => status !== 'untestable');
  const tested = testable.filter(hasAnswered).length;
  return (
    <div className={styles.progress}>
      <b>{t('progress', { tested, total: testable.length })}</b>
      <div aria-hidden>
        <div style={{ scale: `${tested / Math.max(1, testable.length)} 1` }} />
      </div>
    </div>
  );
}

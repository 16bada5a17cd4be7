import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { verdictOfTest } from '../../../protocol/features/kiosk/finished-test';
import type { Report } from '../../../protocol/features/kiosk/records';
import { useTimeText } from '../../ui/use-time-text';
import { Findings, Progress } from '../tester/Findings';
import { ResultPicture } from '../tester/ResultPicture';
import { Sampling } from '../tester/Sampling';
import styles from './Kiosk.module.css';

/**
 * With this many key names for each finding, the report still fits one page. The picture shows all
 * the keys.
 */
const MAX_NAMED_KEYS = 20;

interface ReportSheetProps {
  readonly report: Report;
  /** What is filled in before the report is printed. */
  readonly form?: ReactNode;
  /** The buttons that leave the report. */
  readonly children: ReactNode;
}

/** A test's report, beside controls that are not printed. */
export function ReportSheet({ report, form, children }: ReportSheetProps): ReactNode {
  const { t } = useTranslation('kiosk');
  const timeText = useTimeText();
  const { keys, isWired } = report;
  const picture = useMemo(() => keys.map(({ key }) => key), [keys]);
  const verdict = verdictOfTest(report);
  const facts = {
    keyboard: report.keyboard || t('unnamed'),
    serialNumber: report.serialNumber,
    time: timeText(report.time),
    station: report.station,
    ticket: report.ticket,
  };
  return (
    <div className={styles.report}>
      <article className={styles.sheet} tabIndex={0} aria-label={t('report')}>
        <div className={styles.title}>
          <h1 className={styles.verdict} data-verdict={verdict}>
            {t(`verdict.${verdict}`)}
          </h1>
          <Progress results={keys} />
        </div>
        <dl>
          {Object.entries(facts).map(
            ([name, value]) =>
              value && (
                <div key={name}>
                  <dt>{t(`fields.${name}`)}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
        {report.cutShort && <Alert severity="warning">{t(`cutShort.${report.cutShort}`)}</Alert>}
        {keys.length > 0 && (
          <div className={styles.stage}>
            <ResultPicture picture={picture} results={keys} isWired={isWired} />
          </div>
        )}
        <Findings results={keys} isWired={isWired} limit={MAX_NAMED_KEYS} />
        <div>{t('tester:mostHeld', { number: report.mostHeld })}</div>
        {report.source === 'events' && <small>{t('byEvents')}</small>}
        {report.source === 'matrix' && report.intervalMs && (
          <small>
            <Sampling source={report.source} intervalMs={report.intervalMs} />
          </small>
        )}
      </article>
      <div className={styles.side}>
        {form}
        <Button variant="outlined" onClick={() => window.print()}>
          {t('print')}
        </Button>
        {children}
      </div>
    </div>
  );
}

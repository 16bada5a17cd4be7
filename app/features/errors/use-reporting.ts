import { useEffect } from 'react';
import { messageOf } from '../../../protocol/problem';
import { type PageSite, useSite } from '../../settings/site';
import { logFault } from '../../ui/page-faults';
import { errorProblems } from './problems';

/** Only with `--report-errors` is the reporting code even fetched. */
export function useReporting(): void {
  // The crash page may come without the loader's data.
  const dsn = (useSite() as PageSite | undefined)?.reportErrorsDsn;
  useEffect(() => {
    if (dsn === undefined) return;
    import('./reporting')
      .then(({ startReporting }) => startReporting(dsn))
      .catch((error: unknown) =>
        logFault(errorProblems.error('reporting-failed', { detail: messageOf(error) })),
      );
  }, [dsn]);
}

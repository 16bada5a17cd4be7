import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TEXT_LENGTH } from '../../../protocol/features/kiosk/finished-test';
import type { TestRecord } from '../../../protocol/features/kiosk/test-record';
import { call } from '../../connection/store';
import { useLegendTranslator } from '../../i18n/legends';
import { downloadText } from '../../ui/download';
import { useTimeText } from '../../ui/use-time-text';
import styles from './Kiosk.module.css';

const COLUMNS = ['time', 'keyboard', 'serialNumber', 'ticket', 'result', 'failedKeys'];
const MAX_NAMED_KEYS = 3;

interface RecordsProps {
  readonly onOpen: (id: string) => void;
  readonly onError: (error: unknown) => void;
}

export function Records({ onOpen, onError }: RecordsProps): ReactNode {
  const { t } = useTranslation('kiosk');
  const timeText = useTimeText();
  const [query, setQuery] = useState<{ search: string; after?: string }>({ search: '' });
  const [found, setFound] = useState<{ records: TestRecord[]; hasMore: boolean }>();
  const { search } = query;

  useEffect(() => {
    let isWanted = true;
    call('kiosk.records', query).then((page) => {
      if (!isWanted) return;
      setFound((shown) =>
        query.after && shown ? { ...page, records: [...shown.records, ...page.records] } : page,
      );
    }, onError);
    return () => void (isWanted = false);
  }, [query, onError]);

  const exportCsv = (): Promise<void> =>
    call('kiosk.csv', { search }).then(
      (csv) => downloadText('keyboard-tests.csv', csv, 'text/csv'),
      onError,
    );

  const translateLegend = useLegendTranslator();
  const faultsOf = ({ failedKeys }: TestRecord): string => {
    const named = failedKeys
      .slice(0, MAX_NAMED_KEYS)
      .map(({ name, reason }) => `${translateLegend(name)}: ${t(`tester:status.${reason}`)}`);
    const number = failedKeys.length - named.length;
    return (number > 0 ? [...named, t('tester:more', { number })] : named).join(', ');
  };

  return (
    <>
      <div className={styles.search}>
        <TextField
          fullWidth
          type="search"
          size="medium"
          label={t('search')}
          value={search}
          slotProps={{ htmlInput: { maxLength: MAX_TEXT_LENGTH } }}
          onChange={({ target }) => setQuery({ search: target.value })}
        />
        <Button variant="outlined" onClick={exportCsv}>
          {t('export')}
        </Button>
      </div>
      {found?.records.length === 0 && (
        <p role="status">{search ? t('noMatches') : t('noRecords')}</p>
      )}
      {found && found.records.length > 0 && (
        <table>
          <thead>
            <tr>
              {COLUMNS.map((name) => (
                <th key={name}>{t(`fields.${name}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.records.map((record) => (
              <tr key={record.id}>
                <td>
                  <button type="button" onClick={() => onOpen(record.id)}>
                    {timeText(record.time)}
                  </button>
                </td>
                <td>{record.keyboard || t('unnamed')}</td>
                <td>{record.serialNumber}</td>
                <td>{record.ticket}</td>
                <td>
                  <span className={styles.verdict} data-verdict={record.verdict}>
                    {t(`verdict.${record.verdict}`)}
                  </span>
                </td>
                <td>{faultsOf(record)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {found?.hasMore && (
        <Button onClick={() => setQuery({ search, after: found.records.at(-1)?.id })}>
          {t('older')}
        </Button>
      )}
    </>
  );
}

import Button from '@mui/material/Button';
import { Link } from '@remix-run/react';
import TrashIcon from 'lucide-react/icons/trash';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AppError } from '../../../protocol/contract/state';
import { formatUsbIds } from '../../../protocol/usb-id';
import { call, run, useConnection } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { useSite } from '../../settings/site';
import { downloadText } from '../../ui/download';
import { Icon } from '../../ui/Icon';
import { Message } from '../../ui/Message';
import { clearFaults } from '../../ui/page-faults';
import { attempt } from '../../ui/toasts';
import styles from './Errors.module.css';
import { errorsCsv } from './errors-csv';
import { useErrors } from './use-errors';

function clear(): void {
  clearFaults();
  if (useConnection.getState().hub?.errors.length) void run('errors.clear', {});
}

async function saveCommandLog(): Promise<void> {
  const text = JSON.stringify(await call('errors.commandLog', {}), null, 2);
  downloadText('keywright-commands.json', text, 'application/json');
}

function saveCsv(errors: readonly AppError[]): void {
  downloadText('keywright-errors.csv', errorsCsv(errors), 'text/csv');
}

export function ErrorsPage(): ReactNode {
  const { t } = useTranslation('errors');
  const errors = useErrors();
  const hasHub = useConnection(({ hub }) => hub !== undefined);
  const isReported = useSite().reportErrorsDsn !== undefined;
  const commandLog = hasHub && (
    <Button onClick={() => void attempt(saveCommandLog)}>{t('commandLog')}</Button>
  );
  if (errors.length === 0) {
    return (
      <Message title={t('none')}>
        <p>{t('noneHint')}</p>
        <Button component={Link} to="/" variant="contained">
          {t('shell:configure')}
        </Button>
        {commandLog}
      </Message>
    );
  }
  return (
    <div className={styles.page}>
      <div className={styles.header}>
        <h1>{t('title')}</h1>
        {commandLog}
        <Button variant="outlined" startIcon={<Icon icon={TrashIcon} />} onClick={clear}>
          {t('clear')}
        </Button>
        <Button variant="contained" onClick={() => void attempt(() => saveCsv(errors))}>
          {t('download')}
        </Button>
      </div>
      <p className={styles.note}>{isReported ? t('reported') : t('notReported')}</p>
      <ErrorTable errors={errors} />
    </div>
  );
}

function ErrorTable({ errors }: { errors: readonly AppError[] }): ReactNode {
  const { t, i18n } = useTranslation('errors');
  const problemText = useProblemText();
  const time = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium', timeStyle: 'medium' });
  const rows = errors.map(({ timestamp, device, problem }, at) => (
    <tr key={at}>
      <td>
        <time dateTime={timestamp}>{time.format(new Date(timestamp))}</time>
      </td>
      <td>
        {device?.productName ?? 'Keywright'}
        {device && <code>{formatUsbIds(device)}</code>}
      </td>
      <td>{problemText(problem)}</td>
    </tr>
  ));
  return (
    <div role="region" aria-label={t('title')} tabIndex={0} className={styles.list}>
      <table>
        <thead>
          <tr>
            <th>{t('time')}</th>
            <th>{t('source')}</th>
            <th>{t('message')}</th>
          </tr>
        </thead>
        <tbody>{rows.reverse()}</tbody>
      </table>
    </div>
  );
}

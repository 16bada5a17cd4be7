import Alert from '@mui/material/Alert';
import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BOOT_TARGET } from '../../../protocol/features/transfers/kinds';
import type { Transfer } from '../../../protocol/features/transfers/state';
import { run } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';

const SEVERITIES = { completed: 'success', canceled: 'info', failed: 'error' } as const;

export function TransferResult({
  target,
  transfer,
}: {
  target: string;
  transfer: Transfer;
}): ReactNode {
  const { t } = useTranslation('transfers');
  const problemText = useProblemText();
  const { status, kind, sentBytes, snapshotId } = transfer;
  if (status === 'saving') return null;
  const isFlash = kind === 'firmware';
  const mayBeStuck = isFlash && status !== 'completed' && sentBytes > 0 && target !== BOOT_TARGET;
  return (
    <Alert
      severity={SEVERITIES[status]}
      sx={{ py: 0, overflowWrap: 'anywhere' }}
      closeText={t('common:close')}
      onClose={() => void run('transfers.dismiss', { target })}
    >
      <strong>{t(`${isFlash ? 'flash' : 'save'}.${status}`)}</strong>
      {status === 'failed' && <span> {problemText(transfer.problem)}</span>}
      {status === 'completed' && snapshotId && <span> {t('layoutKept')}</span>}
      {mayBeStuck && (
        <>
          {' '}
          <Link to="/boot" style={{ color: 'inherit' }}>
            {t('stuck')}
          </Link>
        </>
      )}
    </Alert>
  );
}

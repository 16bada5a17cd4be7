import { type ReactNode, useEffect } from 'react';
import { run, useConnection } from '../../connection/store';
import { closeToast, useToast } from '../../ui/toasts';
import { useUnloadGuard } from '../../ui/use-unload-guard';
import { PortDialog } from './PortDialog';
import { Progress } from './Progress';
import { useIsTransferring, usePageTransfers } from './store';
import { TransferResult } from './TransferResult';
import styles from './Transfers.module.css';

function useTransferGuard(): void {
  const isInPage = useConnection(({ kind }) => kind !== 'daemon');
  const isUploading = usePageTransfers(({ upload }) => upload !== undefined);
  useUnloadGuard(useIsTransferring() && (isInPage || isUploading));
}

/** A refusal says that a transfer is running, which is true only until it ends. */
function useRefusalsWhileTrue(): void {
  const isTransferring = useIsTransferring();
  const isRefusalShown = useToast(
    ({ toast }) =>
      toast?.severity === 'error' &&
      ['flash-running', 'transfer-running'].includes(toast.problem.code),
  );
  useEffect(() => {
    if (isRefusalShown && !isTransferring) closeToast();
  }, [isRefusalShown, isTransferring]);
}

/**
 * Choosing another keyboard dismisses the previous one's transfer message. If the previous keyboard
 * was unplugged or is restarting, its message stays.
 */
function resetWhenLeft(): () => void {
  return useConnection.subscribe(({ hub, selectedId }, { selectedId: target }) => {
    if (target === undefined || selectedId === undefined || target === selectedId) return;
    if (hub?.keyboards[target] && hub.transfers?.[target])
      void run('transfers.dismiss', { target });
  });
}

/** The transfers that no pane shows: the user went elsewhere, or the keyboard restarted. */
export default function Banners(): ReactNode {
  const transfers = useConnection(({ hub }) => hub?.transfers);
  const { question, shownIds } = usePageTransfers();
  useTransferGuard();
  useRefusalsWhileTrue();
  useEffect(resetWhenLeft, []);
  const unseen = Object.entries(transfers ?? {}).filter(([, { id }]) => !shownIds.includes(id));
  return (
    <>
      {unseen.map(([target, transfer]) => (
        <div key={target} role="group" aria-label={transfer.name} className={styles.banner}>
          <span className={styles.name}>{transfer.name}</span>
          {transfer.status === 'saving' ? (
            <Progress keyboardId={target} kind={transfer.kind} transfer={transfer} />
          ) : (
            <TransferResult target={target} transfer={transfer} />
          )}
        </div>
      ))}
      {question && <PortDialog {...question} />}
    </>
  );
}

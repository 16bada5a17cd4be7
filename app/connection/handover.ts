import type { Client } from '../../protocol/client/client';
import { handOver } from '../../protocol/features/backups/history/handover';
import { openBrowserStore } from './browser-store';

/** Gives the daemon the snapshots that this browser took while it owned the keyboards. */
export async function handOverHistory(daemon: Client): Promise<void> {
  await handOver(await openBrowserStore(), (batch) => daemon.call('history.import', batch));
}

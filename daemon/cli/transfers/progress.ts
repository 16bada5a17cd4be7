import { SingleBar } from 'cli-progress';
import type { Client } from '../../../protocol/client/client';
import { untilEnded } from '../../../protocol/client/send-file';
import type { Transfer } from '../../../protocol/features/transfers/state';
import { messageOf } from '../../../protocol/problem';
import { printError } from '../output';

function figuresOf({ status, sentBytes, totalBytes, bytesPerSecond }: Transfer): string {
  const kilo = (bytes: number): number => Math.ceil(bytes / 1000);
  const amount = `${kilo(sentBytes)} / ${kilo(totalBytes)} kB`;
  if (!bytesPerSecond || status !== 'saving') return amount;
  const leftSeconds = Math.ceil((totalBytes - sentBytes) / bytesPerSecond);
  return `${amount}, ${kilo(bytesPerSecond)} kB/s, ${leftSeconds} s left`;
}

/** Shows a running job on stderr until it ends. Ctrl+C cancels it. */
export async function showProgress(client: Client, target: string): Promise<Transfer> {
  const bar = new SingleBar({
    format: '[{bar}] {percentage}%  {figures}',
    barsize: 30,
    noTTYOutput: true,
    linewrap: true,
  });
  const show = (): void => {
    const transfer = client.state.transfers?.[target];
    if (!transfer?.totalBytes) return;
    bar.update(transfer.sentBytes / transfer.totalBytes, { figures: figuresOf(transfer) });
  };
  const cancel = (): void => {
    client.call('transfers.cancel', { target }).catch((error) => printError(messageOf(error)));
  };
  bar.start(1, 0, { figures: '' });
  const unsubscribe = client.subscribe(show);
  process.once('SIGINT', cancel);
  try {
    return await untilEnded(client, target);
  } finally {
    process.off('SIGINT', cancel);
    unsubscribe();
    show();
    bar.stop();
  }
}

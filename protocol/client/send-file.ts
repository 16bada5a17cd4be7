import { assertSize, BOOT_TARGET, type TransferKind } from '../features/transfers/kinds';
import type { Transfer } from '../features/transfers/state';
import { toBase64 } from '../formats/base64';
import type { Client } from './client';

/** Far below the limit of a message, so that encoding one does not hold up a page. */
const PART_BYTES = 256 * 1024;

export interface FileToSend {
  /** A keyboard's id, or `BOOT_TARGET`. */
  readonly keyboard: string;
  readonly kind: TransferKind;
  /** A .tabml file, a screen file or a UF2. */
  readonly bytes: Uint8Array;
  /** For messages about the file. */
  readonly fileName?: string;
  /** From `transfers.ports`, where the hub cannot tell by itself. */
  readonly port?: number;
  /** The user's yes to `unknown-family` or `unknown-boot-device`. */
  readonly acceptFamily?: boolean;
  /** The user's yes to a flash that may erase something of which history has no copy. */
  readonly force?: boolean;
}

/** Uploads a file and starts its job. A refusal throws, and then nothing was sent. */
export async function sendFile(
  client: Client,
  { keyboard: target, kind, bytes, fileName = kind, port, acceptFamily, force }: FileToSend,
): Promise<{ id: number }> {
  const keyboard = target === BOOT_TARGET ? undefined : target;
  assertSize(kind, bytes.length);
  const sizeBytes = bytes.length;
  const { upload } = await client.call('transfers.begin', { keyboard, kind, sizeBytes });
  for (let at = 0; at < sizeBytes; at += PART_BYTES) {
    const base64 = toBase64(bytes.subarray(at, at + PART_BYTES));
    await client.call('transfers.append', { upload, base64 });
  }
  if (keyboard === undefined)
    return client.call('firmware.flashBoot', { upload, port, acceptFamily });
  if (kind !== 'firmware')
    return client.call('transfers.start', { keyboard, kind, upload, fileName, port });
  return client.call('firmware.flash', { keyboard, upload, port, acceptFamily, force });
}

/** The end of the job that runs for `target`. */
export function untilEnded(client: Client, target: string): Promise<Transfer> {
  return client.until(({ transfers }) => {
    const transfer = transfers?.[target];
    return transfer?.status === 'saving' ? undefined : transfer;
  });
}

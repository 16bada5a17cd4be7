import { sourceOf } from '../../../protocol/diagnosis/evidence';
import { type FinishedTest, MAX_TEXT_LENGTH } from '../../../protocol/features/kiosk/finished-test';
import { formatUsbIds } from '../../../protocol/usb-id';
import { atRest, resultsOf } from '../tester/key-test';
import type { Visit } from './turns';

const clip = (text: string): string => text.slice(0, MAX_TEXT_LENGTH);

/** What a visit comes to if it ends now. Without a picture, nothing was tested. */
export function reportOf(visit: Visit, intervalMs?: number): FinishedTest | undefined {
  const { board, evidence } = visit.test;
  if (board.keys.length === 0) return undefined;
  const source = sourceOf(evidence, board);
  const isMatrix = source === 'matrix';
  // The matrix is one keyboard's own word. Key events do not say who sent them.
  const keyboard = isMatrix || visit.knownAmong ? visit.guest : undefined;
  // Until the visitor has said so, even the picture may be that of another keyboard.
  const isUnconfirmed = board.isWired && !keyboard;
  const isSilent = isMatrix && visit.isSilent;
  return {
    uuid: visit.uuid,
    time: visit.time,
    keyboard: keyboard ? clip(board.name ?? keyboard.name) : '',
    usbIds: keyboard && formatUsbIds(keyboard),
    serialNumber: keyboard?.serialNumber && clip(keyboard.serialNumber),
    ticket: '',
    source,
    intervalMs: isMatrix ? intervalMs : undefined,
    cutShort: isSilent ? 'silent' : isUnconfirmed ? 'unfinished' : undefined,
    mostHeld: evidence[source].mostHeld,
    isWired: board.isWired,
    keys: resultsOf(atRest(visit.test)).map(({ key, legend, status }) => ({
      key,
      legend: { label: clip(legend.label) },
      status,
    })),
  };
}

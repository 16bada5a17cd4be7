import { sourceOf } from '../../../protocol/diagnosis/evidence';
import { type FinishedTest, MAX_TEXT_LENGTH } from '../../../protocol/features/kiosk/finished-test';
import { formatUsbIds } from '../../../protocol/usb-id';
import { stoppedTest, resultsOf } from '../tester/key-test';
import type { Visit } from './turns';

const clip = (text: string): string => text.slice(0, MAX_TEXT_LENGTH);

/**
 * The report for a visit that ends now. It is undefined if no picture was chosen, since nothing was
 * tested then.
 */
export function reportOf(visit: Visit, intervalMs?: number): FinishedTest | undefined {
  const { board, evidence } = visit.test;
  if (board.keys.length === 0) return undefined;
  const source = sourceOf(evidence, board);
  const isMatrix = source === 'matrix';
  // A matrix reading always comes from one known keyboard, whereas key events do not say which
  // keyboard sent them.
  const keyboard = isMatrix || visit.knownAmong ? visit.guest : undefined;
  // Until the visitor confirms which keyboard they test, the picture may be that of another
  // keyboard.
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
    keys: resultsOf(stoppedTest(visit.test)).map(({ key, legend, status }) => ({
      key,
      legend: { label: clip(legend.label) },
      status,
    })),
  };
}

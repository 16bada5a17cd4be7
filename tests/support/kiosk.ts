import { key } from '../../app/keyboard/test-keys';
import type { FinishedTest } from '../../protocol/features/kiosk/finished-test';

/** The test of a 2 × 2 pad whose second row, C and D, is dead. */
export function finishedTest(fields: Partial<FinishedTest> = {}): FinishedTest {
  return {
    uuid: crypto.randomUUID(),
    time: new Date().toISOString(),
    keyboard: 'Pad',
    ticket: '',
    source: 'matrix',
    mostHeld: 1,
    isWired: true,
    keys: [...'ABCD'].map((label, at) => ({
      key: key(at >> 1, at & 1),
      legend: { label },
      status: at < 2 ? 'ok' : 'dead',
    })),
    ...fields,
  };
}

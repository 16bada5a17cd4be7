import { beforeEach, expect, test } from 'vitest';
import { connect, elapse, plugIn, settle, useFakeClock } from '../../../tests/support/hub';
import { fullKeychron, keychronPad, keychronRequests } from '../../../tests/support/keychron-pad';
import { fromHex } from '../../bytes';
import { toReport } from '../../link/pending';
import type { Wire } from '../../link/wire';
import { VirtualKeyboard } from '../../virtual/keyboard';
import type { KeychronOptions } from '../../virtual/keychron/build';
import { guarded } from './guard';

beforeEach(useFakeClock);

/** A guarded wire to a keyboard that has told all its sizes. Its profile has 524 bytes. */
async function wireTo(options?: KeychronOptions) {
  const keyboard = new VirtualKeyboard({ ...fullKeychron(options), definition: keychronPad() });
  const ask = async (bytes: ArrayLike<number>) => keyboard.answer(toReport(bytes));
  const plain: Wire = { ask, request: ask, onNews: () => {}, setLastReport: () => {} };
  const wire = guarded(plain, {}, { rows: 3, cols: 4 });
  for (const hex of ['a9 01', 'a9 10', 'a8 05', 'a7 07']) await wire.ask(fromHex(hex));
  const passes = (bytes: string | number[]) =>
    wire.request(typeof bytes === 'string' ? fromHex(bytes) : bytes).then(
      () => true,
      ({ code }) => (code === 'unsafe-request' ? false : code),
    );
  return { keyboard, passes };
}

test.each([
  ['a9 12 02 0b 02 1a', ['a9 12 03 00 00 1a', 'a9 12 00 0c 02 01', 'a9 12 00 00 00 1b']],
  ['a9 42 02 03', ['a9 42 ff ff', 'a9 42 03 00', 'a9 30 00 04']],
  ['a9 41', ['a9 40', 'a9 20', 'a9 21', 'a9 23', 'a9 7f']],
  ['a9 14 00 01 27 01 01 01', ['a9 14 00 01 00 01 01 01', 'a9 14 00 01 28 01 01 01']],
  ['a9 14 00 00 00 00 00 00 08', ['a9 14 00 00 00 00 00 00 10']],
  ['a8 0a 02 09', ['a8 0a 03 09', 'a8 09 0b 01', 'a8 09 00 0a', 'a8 06 03', 'a8 7f']],
  ['a7 09 13 01', ['a7 09 13 02', 'a7 11', 'a7 03']],
  ['a3', ['a4', 'aa', 'ab 01']],
])('%s passes, and its unsafe neighbours do not', async (safe, unsafe) => {
  const { passes } = await wireTo();
  expect(await passes(safe)).toBe(true);
  for (const hex of unsafe) expect(await passes(hex), hex).toBe(false);
});

test('no command and sub-command gets a forbidden request through', async () => {
  const { keyboard, passes } = await wireTo();
  for (let command = 0xa0; command <= 0xab; command++) {
    for (let sub = 0; sub < 256; sub++) {
      for (const filler of [0, 1, 0xff]) await passes([command, sub, ...Array(8).fill(filler)]);
    }
  }
  expect(keyboard.keychron!.forbidden).toEqual([]);
  expect([await passes([0x1aa]), await passes([0xa9, 0x11, 256])]).toEqual([false, false]);
});

test.each([{ analogVersion: 2 }, { reportedProfileSize: 464 }])(
  'analog firmware with %j is only asked what it is',
  async (options) => {
    const { passes } = await wireTo(options);
    for (const hex of ['a9 11 00', 'a9 12 00 00 00 04', 'a9 1f 00', 'a9 30 00 00']) {
      expect(await passes(hex), hex).toBe(false);
    }
  },
);

test.each(['refused', 'echoed', 'silent'] as const)(
  'a Keychron on which the first question is %s is a plain VIA keyboard',
  async (a2) => {
    const pad = await connect({ ...fullKeychron(), quirks: { requests: { a2 } } });
    expect(new Set(keychronRequests(pad.keyboard))).toEqual(new Set(['a2 00']));
    expect([pad.state().deviceSettings, pad.state().keyColors]).toEqual([undefined, undefined]);
    expect(pad.errors()).toEqual([]);
  },
);

test('the keys of a full-size Keychron can be edited within 15 reports', async () => {
  const definition = keychronPad({ matrix: { rows: 6, cols: 21 } });
  const pad = await plugIn({ ...fullKeychron(), definition, replyMs: 2 });
  while (pad.client.state.keyboards[pad.id]?.status !== 'ready') await elapse(1);
  expect(pad.keyboard.requests.length).toBeLessThanOrEqual(15);
});

test('of two replies about the switches, the second is never taken for the next', async () => {
  const pad = await connect({ ...fullKeychron({ generation: 'he', settings: [] }), replyMs: 2 });
  const { matrix } = pad.hub.devices.get(pad.id).keyboard().services;
  const read = async () => [...(await matrix!.read())];
  const readings = read().then(async (first) => {
    pad.keyboard.press(1, 1);
    return [first, await read(), await read()];
  });
  expect(await settle(readings)).toEqual([[], ['1,1'], ['1,1']]);
  expect(pad.errors()).toEqual([]);
});

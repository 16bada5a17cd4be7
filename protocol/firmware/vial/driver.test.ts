import { expect, test } from 'vitest';
import { connect, elapse, plugIn, useFakeClock, virtualKeyboard } from '../../../tests/support/hub';
import { before } from '../../../tests/support/mortal-hub';
import { fromHex } from '../../virtual/test-board';

const full = { protocol: 6, tapDances: 2, combos: 2, keyOverrides: 1, altRepeatKeys: 1 };

test('entries, settings and knobs are read, saved, and loaded into another keyboard', async () => {
  const first = await connect({ vial: full });
  [
    'fe 0d 02 01 04 00 e0 00 1e 02 21 52 13 01',
    'fe 0d 04 00 0d 00 0e 00 00 00 00 00 29',
    'fe 0d 06 00 2a 00 4c 00 01 02 22 11 22 87',
    'fe 0d 08 00 1d 01 1c 01 22 0e',
    'fe 0b 07 00 2c 01',
    'fe 04 01 00 01 ff 01',
  ].forEach((hex) => first.keyboard.answer(fromHex(hex)));
  const { text } = await first.client.call('layout.save', { keyboard: first.id });
  expect(JSON.parse(text).keywright).toMatchObject({
    tapDances: [{}, { tap: 'KC_A', hold: 'KC_LCTL', tapHold: 'MO(1)', termMs: 275 }],
    combos: [{ key1: 'KC_J', key2: 'KC_K', output: 'KC_ESC' }, {}],
    qmkSettings: { tappingTerm: 300, oneShotTimeout: 5000 },
  });

  const second = await connect({ vial: full });
  await second.client.call('layout.load', { keyboard: second.id, fileName: 'a.json', text });
  expect(second.keyboard.eeprom()).toEqual(first.keyboard.eeprom());
  expect([first.errors(), second.errors()]).toEqual([[], []]);
});

test.each([0, 3, 4, 5, 6])(
  'protocol %i connects, with the slots that it counts',
  async (protocol) => {
    const { state, errors } = await connect({ vial: { protocol, uid: 0xf1e2d3c4b5a69788n } });
    expect(state().vial).toEqual({ protocol, uid: 'f1e2d3c4b5a69788' });
    expect(state().combos?.status).toBe(protocol >= 4 ? 'ready' : undefined);
    expect(state().altRepeatKeys?.status).toBe(protocol >= 6 ? 'ready' : undefined);
    expect(errors()).toEqual([]);
  },
);

test('a late reply that was meant for the last connection is not taken for the version', async () => {
  useFakeClock();
  const keyboard = virtualKeyboard({ vial: full });
  // The state of a keyboard without a lock begins with 01, as the version does.
  before(keyboard, [0xfe, 0x05], () => keyboard.faults.delay(2, { ms: 6000 }));
  const { state, errors } = await plugIn({ keyboard });
  await elapse(30_000);
  expect(errors()).toContain('not-answering');
  expect(state()).toMatchObject({ protocol: 9, vial: { protocol: 6 }, isReadOnly: false });
});

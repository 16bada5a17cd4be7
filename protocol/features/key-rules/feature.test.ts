import { expect, test } from 'vitest';
import { connect } from '../../../tests/support/hub';
import { fromHex } from '../../virtual/test-board';
import type { InputOf } from '../all';

type Fields<Name extends 'keyOverrides.add' | 'altRepeatKeys.add'> = Omit<
  InputOf<Name>,
  'keyboard'
>;

const DELETE = { trigger: 'KC_BSPC', replacement: 'KC_DEL', requiredMods: ['Shift'] };

async function start(protocol = 6) {
  const slots = { tapDances: 0, combos: 0, keyOverrides: 2, altRepeatKeys: protocol === 6 ? 2 : 0 };
  const rig = await connect({ vial: { protocol, ...slots, settings: [] } });
  const { client, id: keyboard } = rig;
  return {
    ...rig,
    add: (fields: Fields<'keyOverrides.add'>) =>
      client.call('keyOverrides.add', { keyboard, ...fields }),
    set: (index: number, fields: Fields<'keyOverrides.add'>) =>
      client.call('keyOverrides.set', { keyboard, index, ...fields }),
    addRepeat: (fields: Fields<'altRepeatKeys.add'>) =>
      client.call('altRepeatKeys.add', { keyboard, ...fields }),
    undo: () => client.call('edits.undo', { keyboard }),
    bytes: (index = 0, kind: 'keyOverrides' | 'altRepeatKeys' = 'keyOverrides') =>
      Buffer.from(rig.keyboard.vial!.entries.record(kind, index))
        .toString('hex')
        .replace(/..\B/g, '$& '),
  };
}

test('an override is on, on all layers, for either Shift, which it hides; twice fills one slot', async () => {
  const { add, bytes, undo, client, id } = await start();
  const [first, second] = await Promise.all([add(DELETE), add(DELETE)]);
  expect([first, second]).toMatchObject([{ index: 0, trigger: 'KC_BSPC' }, { index: 0 }]);
  expect([bytes(0), bytes(1)]).toEqual([
    '2a 00 4c 00 ff ff 22 00 22 87',
    '00 00 00 00 ff ff 00 00 00 07',
  ]);
  await client.call('keyOverrides.remove', { keyboard: id, index: 0 });
  expect(bytes(0)).toBe(bytes(1));
  await undo();
  expect(bytes(0)).toBe('2a 00 4c 00 ff ff 22 00 22 87');
});

test('modifiers go by their everyday names and by those of QMK', async () => {
  const { add, bytes } = await start();
  await add({
    ...DELETE,
    requiredMods: [' left shift', 'KC_RALT'],
    forbiddenMods: ['cmd', 'MOD_LCTL'],
    hiddenMods: ['MEH'],
    layers: [1, 3],
  });
  expect(bytes()).toBe('2a 00 4c 00 0a 00 42 89 07 87');
});

test('an edit keeps the bits and layers that it does not name', async () => {
  const { set, bytes, keyboard } = await start();
  keyboard.answer(fromHex('fe 0d 06 00 2a 00 4c 00 03 81 02 10 00 c3'));
  await set(0, { enabled: false, layers: [2], requiredMods: ['Alt'], survivesOtherKeys: true });
  expect(bytes()).toBe('2a 00 4c 00 04 81 44 10 00 63');
});

test('an override that hides what it requires goes on doing so', async () => {
  const { add, set, bytes } = await start();
  await add(DELETE);
  await set(0, { requiredMods: ['Ctrl'] });
  expect(bytes()).toBe('2a 00 4c 00 ff ff 11 00 11 87');
});

test('a rule that could never work can still be switched off, but not emptied by an edit', async () => {
  const { set, bytes, keyboard } = await start();
  keyboard.answer(fromHex('fe 0d 06 00 00 00 4c 00 00 00 00 00 00 80'));
  await set(0, { enabled: false });
  await expect(set(0, { replacement: 'KC_NO' })).rejects.toMatchObject({
    code: 'override-needs-key',
  });
  expect(bytes()).toBe('00 00 4c 00 00 00 00 00 00 00');
});

test.each<[Fields<'keyOverrides.add'>, string]>([
  [{ trigger: 'KC_WAT' }, 'unknown-keycode'],
  [{ requiredMods: ['Fn'] }, 'unknown-modifier'],
  [{ layers: [4] }, 'override-layer'],
  [{ layers: [] }, 'override-needs-layer'],
  [{ trigger: 'KC_NO', requiredMods: [] }, 'override-needs-key'],
  [{ forbiddenMods: ['Shift'] }, 'override-contradicts'],
  [{ replacement: 'KC_A', layers: [1] }, 'override-twice'],
])('%j is refused, and nothing is written', async (fields, code) => {
  const { add, keyboard } = await start();
  await add(DELETE);
  const before = keyboard.eeprom();
  await expect(add({ ...DELETE, ...fields })).rejects.toMatchObject({ code });
  expect(keyboard.eeprom()).toEqual(before);
});

test('full slots, a slot that is not there and a kind that the firmware lacks are refused', async () => {
  const { add, set, addRepeat, keyboard } = await start(5);
  await add(DELETE);
  await add({ ...DELETE, enabled: false, replacement: 'KC_A' });
  const before = keyboard.eeprom();
  await expect(add({ ...DELETE, trigger: 'KC_B' })).rejects.toMatchObject({
    code: 'full-keyOverrides',
  });
  await expect(set(1, { enabled: true })).rejects.toMatchObject({ code: 'override-twice' });
  await expect(set(2, DELETE)).rejects.toMatchObject({ code: 'no-such-slot' });
  await expect(addRepeat({ lastKey: 'KC_A', altKey: 'KC_B' })).rejects.toMatchObject({
    code: 'lacks-altRepeatKeys',
  });
  expect(keyboard.eeprom()).toEqual(before);
});

test('an alternate repeat key is added, changed, removed and brought back', async () => {
  const { addRepeat, bytes, undo, client, id: keyboard } = await start();
  await addRepeat({ lastKey: 'C(KC_Z)', altKey: 'C(KC_Y)' });
  expect(bytes(0, 'altRepeatKeys')).toBe('1d 01 1c 01 00 0c');
  await expect(addRepeat({ lastKey: 'C(KC_Z)', altKey: 'KC_A' })).rejects.toMatchObject({
    code: 'repeat-twice',
  });
  await expect(addRepeat({ lastKey: 'KC_A' })).rejects.toMatchObject({
    code: 'repeat-needs-result',
  });
  await client.call('altRepeatKeys.set', {
    keyboard,
    index: 0,
    isBothWays: true,
    allowedMods: ['Shift'],
  });
  await client.call('altRepeatKeys.remove', { keyboard, index: 0 });
  expect(bytes(0, 'altRepeatKeys')).toBe('00 00 00 00 00 00');
  await undo();
  expect(bytes(0, 'altRepeatKeys')).toBe('1d 01 1c 01 22 0e');
});

test('rules are in snapshots, and their differences are sentences', async () => {
  const { add, addRepeat, client, id: keyboard, state, bytes } = await start();
  const id = state().history!.latestId!;
  await add(DELETE);
  await addRepeat({ lastKey: 'KC_A', altKey: 'KC_O' });
  expect((await client.call('history.preview', { keyboard, id })).changes).toMatchObject([
    { from: 'Shift + Backspace types Delete, on all layers', to: 'Not used' },
    { from: 'After A, Alternate Repeat types O', to: 'Not used' },
  ]);
  await client.call('history.restore', { keyboard, id });
  expect(bytes(0)).toBe(bytes(1));
});

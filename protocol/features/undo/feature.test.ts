import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect } from '../../../tests/support/hub';

const below = (count: number) => fc.nat(count - 1);
const [layer, keycode] = [below(4), fc.integer({ min: 0, max: 9 })];
const key = { row: below(2), col: below(3) };
const edit = (command: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.tuple(fc.constant(command), fc.record(fields));

const anyEdit = fc.oneof(
  edit('keymap.set', { layer, ...key, keycode }),
  edit('keymap.setMany', { keys: fc.array(fc.record({ layer, ...key, keycode })) }),
  edit('keymap.swap', { layer, first: fc.record(key), second: fc.record(key) }),
  edit('encoders.set', { layer, encoder: below(1), clockwise: fc.boolean(), keycode }),
  edit('layoutOptions.set', { option: below(2), choice: below(2) }),
  edit('layers.swap', { layer, other: layer }),
  edit('layers.paste', { layer }),
  edit('layers.clear', { layer }),
);

test('undo walks back through every state of the keyboard, and redo forth again', async () => {
  const property = fc.asyncProperty(fc.array(anyEdit, { minLength: 4 }), async (edits) => {
    const { client, keyboard, id, state } = await connect({ factoryKeymap: [[4, 5, 6, 7, 8, 9]] });
    await client.call('layers.copy', { keyboard: id, layer: 0 });
    const states = [String(keyboard.eeprom())];
    for (const [command, input] of edits) {
      await client.call(command as any, { keyboard: id, ...input } as never);
      if (String(keyboard.eeprom()) !== states.at(-1)) states.push(String(keyboard.eeprom()));
    }
    for (const earlier of states.slice(0, -1).reverse()) {
      await client.call('edits.undo', { keyboard: id });
      expect(String(keyboard.eeprom())).toBe(earlier);
    }
    expect(state().edits?.undo).toBeUndefined();
    for (const later of states.slice(1)) {
      await client.call('edits.redo', { keyboard: id });
      expect(String(keyboard.eeprom())).toBe(later);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
});

test('a new edit ends what could be redone, and a replug what could be undone', async () => {
  const { client, id, replug } = await connect();
  const set = (keycode: string) =>
    client.call('keymap.set', { keyboard: id, layer: 0, row: 0, col: 0, keycode });
  await set('KC_A');
  await client.call('edits.undo', { keyboard: id });
  await set('KC_B');
  await expect(client.call('edits.redo', { keyboard: id })).rejects.toMatchObject({
    code: 'nothing-to-redo',
  });
  await replug();
  await expect(client.call('edits.undo', { keyboard: id })).rejects.toMatchObject({
    code: 'nothing-to-undo',
  });
});

test('an encoder that stored another keycode can be put back', async () => {
  const { client, keyboard, id } = await connect();
  const before = keyboard.eeprom();
  const receive = keyboard.receive.bind(keyboard);
  keyboard.receive = (report) => {
    receive(report);
    if (report[0] === 0x15 && report[5] === 4) keyboard.answer(report.with(5, 5));
  };
  const turn = { keyboard: id, layer: 0, encoder: 0, clockwise: true };
  await expect(client.call('encoders.set', { ...turn, keycode: 'KC_A' })).rejects.toMatchObject({
    code: 'keycode-not-kept',
  });
  await client.call('edits.undo', { keyboard: id });
  expect(keyboard.eeprom()).toEqual(before);
});

test('an edit of which the keyboard refuses a part is taken back whole', async () => {
  const { client, keyboard, id } = await connect({
    quirks: { requests: { '05 00 00 01': 'echoed', '13 00 02': 'echoed' } },
  });
  const before = keyboard.eeprom();
  const keys = ['KC_A', 'QK_BOOT'].map((keycode, col) => ({ layer: 0, row: 0, col, keycode }));
  await expect(client.call('keymap.setMany', { keyboard: id, keys })).rejects.toMatchObject({
    code: 'keycode-not-kept',
  });
  expect(keyboard.eeprom()).toEqual(before);
  await expect(client.call('edits.undo', { keyboard: id })).rejects.toThrow('nothing to undo');
});

test('the state says what an undo or a redo would change', async () => {
  const { client, id, state } = await connect({ factoryKeymap: [[4, 5, 6, 7, 8, 9]] });
  await client.call('keymap.set', { keyboard: id, layer: 0, row: 0, col: 1, keycode: 'KC_Z' });
  await client.call('layoutOptions.set', { keyboard: id, option: 1, choice: 2 });
  await client.call('edits.undo', { keyboard: id });
  expect(state().edits).toEqual({
    undo: 'keys',
    redo: 'layout-option',
    subjects: {
      undo: { type: 'key', layer: 0, row: 0, col: 1, was: 5 },
      redo: { type: 'control', label: 'Corner' },
    },
    count: 3,
  });
});

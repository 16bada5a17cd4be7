import { expect, test } from 'vitest';
import { attachClient, connect } from '../../../tests/support/hub';

const [A, B, C] = ['+04 -04', '+05 -05', '+06 -06'];
const changed = (params: object = {}) => ({
  code: 'macro-changed',
  params: { index: 0, ...params },
});

async function twoClients() {
  const rig = await connect();
  const target = { keyboard: rig.id };
  return {
    ...rig,
    target,
    slot: { ...target, index: 0 },
    other: await attachClient(rig.hub),
    /** Replaces a macro of one byte, as another program would. */
    poke: (byte: number) =>
      rig.keyboard.answer(new Uint8Array(32).fill(byte, 4, 5).with(0, 0x0f).with(3, 1)),
  };
}

test('a save replaces only the macro that it expects', async () => {
  const { client, other, keyboard, slot } = await twoClients();
  await other.call('macros.set', { ...slot, script: 'b' });
  const before = keyboard.eeprom();
  const save = (script: string, expected: string) =>
    client.call('macros.set', { ...slot, script, expected });
  await expect(save('a', '')).rejects.toMatchObject({ problem: changed() });
  // The same text loses nothing.
  await save('b', '');
  expect(keyboard.eeprom()).toEqual(before);
  await other.call('macros.set', { ...slot, index: 1, script: 'c' });
  await save('a', 'b');
  expect([0, 1].map((index) => keyboard.playMacro(index))).toEqual([A, C]);
});

test('a save sees what another program wrote, and shows it to the client', async () => {
  const { client, keyboard, slot, poke, state } = await twoClients();
  await client.call('macros.set', { ...slot, script: 'a' });
  poke(0xe9);
  const save = (expected: string | null) =>
    client.call('macros.set', { ...slot, script: 'c', expected });
  await expect(save('a')).rejects.toMatchObject({ problem: changed() });
  expect(state().macros).toHaveProperty('value.macros.0.problem.code', 'macro-bad-byte');
  await save(null);
  expect(keyboard.playMacro(0)).toBe(C);
});

test.each([
  ['undo', 'redo', 'a'],
  ['redo', 'undo', 'b'],
] as const)('%s keeps what another program wrote, until it is named', async (way, back, wanted) => {
  const { client, keyboard, target, slot, poke } = await twoClients();
  for (const script of 'ab') await client.call('macros.set', { ...slot, script });
  if (way === 'redo') await client.call('edits.undo', target);
  poke(0x63);
  for (const expected of [undefined, { index: 0, script: 'x' }, { index: 1, script: 'c' }]) {
    await expect(client.call(`edits.${way}`, { ...target, expected })).rejects.toMatchObject({
      problem: changed({ heldScript: 'c', wantedScript: wanted }),
    });
  }
  expect(keyboard.playMacro(0)).toBe(C);
  await client.call(`edits.${way}`, { ...target, expected: { index: 0, script: 'c' } });
  expect(keyboard.playMacro(0)).toBe(wanted === 'a' ? A : B);
  await client.call(`edits.${back}`, target);
  expect(keyboard.playMacro(0)).toBe(C);
});

test("a client that asks for its own edits does not undo another's save", async () => {
  const { client, other, keyboard, target, slot } = await twoClients();
  const own = { ...target, ownOnly: true };
  await client.call('macros.set', { ...slot, script: 'a' });
  await other.call('macros.set', { ...slot, script: 'b' });
  await expect(client.call('edits.undo', own)).rejects.toMatchObject({
    problem: changed({ heldScript: 'b', wantedScript: 'a' }),
  });
  expect(keyboard.playMacro(0)).toBe(B);
  await client.call('edits.undo', target);
  await client.call('edits.undo', own);
  expect(keyboard.playMacro(0)).toBe('');
  await expect(other.call('edits.redo', own)).rejects.toMatchObject({ problem: changed() });
});

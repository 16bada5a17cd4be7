import { describe, expect, test, vi } from 'vitest';
import { connect, type Rig, type RigOptions, virtualKeyboard } from '../../../tests/support/hub';
import type { Edit } from '../../hub/edit';
import type { VirtualKeyboard } from '../../virtual/keyboard';
import { JOURNALS } from './journal';
import { readMacros } from './read';
import { writeMacros } from './write';

const SIZE = 200;
const ascii = (text: string) => Array.from(text, (each) => each.charCodeAt(0));

/** Writes as another program would. */
function poke(keyboard: VirtualKeyboard, offset: number, bytes: number[]): void {
  bytes.forEach((byte, at) => {
    const report = new Uint8Array(32);
    report.set([0x0f, (offset + at) >> 8, (offset + at) & 0xff, 1, byte]);
    keyboard.answer(report);
  });
}

function holding(text: string, options: RigOptions = {}): Promise<Rig> {
  const keyboard = virtualKeyboard({ macroBufferSize: SIZE, ...options });
  poke(keyboard, 0, ascii(text));
  keyboard.clearRequests();
  return connect({ ...options, keyboard });
}

const set = ({ client, id }: Rig, index: number, script: string) =>
  client.call('macros.set', { keyboard: id, index, script });
const sent = ({ keyboard }: Rig, id: number) => keyboard.requests.filter(([each]) => each === id);
const textOf = ({ keyboard }: Rig) =>
  String.fromCharCode(...keyboard.macroBuffer()).replace(/\0+$/, '');
const noticesOf = (rig: Rig) => rig.state().notices.map(({ code }) => code);

function stateOf(rig: Rig) {
  const { macros } = rig.state();
  if (macros?.status !== 'ready') throw new Error(`The macros are ${macros?.status}`);
  return macros.value;
}

test.each([9, 10, 11, 12, 13])('a saved macro plays under protocol %i', async (protocol) => {
  const rig = await holding('a\0b', { protocol });
  await set(rig, 0, 'A{KC_LCTL,KC_C}');
  expect(rig.keyboard.playMacro(0)).toBe('+e1 +04 -04 -e1 +e0 +06 -06 -e0');
  expect(rig.keyboard.playMacro(1)).toBe('+05 -05');
  expect(stateOf(rig).macros[0]?.script).toBe('A{KC_LCTL,KC_C}');
  expect(sent(rig, 0x10)).toEqual([]);
  expect(await rig.store.list(JOURNALS)).toEqual([]);
});

test('reading stops at the last macro, and only what differs is written', async () => {
  const rig = await holding(`${'a'.repeat(60)}\0b`, { macroBufferSize: 3079 });
  expect(sent(rig, 0x0e)).toHaveLength(4);
  await set(rig, 1, 'b');
  expect(sent(rig, 0x0f)).toHaveLength(0);
  await set(rig, 1, 'c');
  expect(sent(rig, 0x0f)).toHaveLength(3);
});

test('a foreign macro, and one written behind our back, stay; a deleted one is wiped', async () => {
  const rig = await holding(`${'secret'.repeat(9)}\0\x01\x05\xe9\0x`);
  expect(stateOf(rig).macros[1]).toMatchObject({ problem: { code: 'macro-bad-action' } });
  const get = rig.client.call('macros.get', { keyboard: rig.id, index: 1 });
  await expect(get).rejects.toMatchObject({ code: 'macro-unreadable' });
  poke(rig.keyboard, 59, ascii('y'));
  await set(rig, 0, '');
  expect(textOf(rig)).toBe('\0\x01\x05\xe9\0y');
});

test('a full buffer plays, and one byte more is refused', async () => {
  const rig = await holding('');
  await expect(set(rig, 15, 'a'.repeat(SIZE - 15))).rejects.toThrow(
    'Macro size (201) exceeds buffer size (200). Bytes too many: 1.',
  );
  expect(sent(rig, 0x0f)).toEqual([]);
  await set(rig, 15, 'a'.repeat(SIZE - 16));
  expect(rig.keyboard.playMacro(15).split(' ')).toHaveLength(2 * (SIZE - 16));
  await rig.replug();
  expect(stateOf(rig)).toMatchObject({ usedBytes: SIZE, isDamaged: false });
});

test.each<[RigOptions, number, string, string]>([
  [{}, 16, 'a', 'no-such-macro'],
  [{}, 0, '€', 'macro-untypable'],
  [{ protocol: 10 }, 0, '{5}', 'macro-no-delays'],
  [{ protocol: 7 }, 0, 'a', 'no-macros'],
  [{ macroCount: 0 }, 0, 'a', 'macros-disabled'],
  [{ protocol: 14 }, 0, 'a', 'read-only'],
  [{ allow: ['read', 'secrets'] }, 0, 'a', 'not-allowed'],
  [{ allow: ['read', 'write'] }, 0, 'a', 'not-allowed'],
])('with %j, macro %i as %j is refused unwritten', async (options, index, script, code) => {
  const rig = await connect(options);
  await expect(set(rig, index, script)).rejects.toMatchObject({ code });
  expect(sent(rig, 0x0f)).toEqual([]);
});

test('without the secrets class no macro is read, by any feature', async () => {
  const rig = await holding('secret', { allow: ['read', 'write'] });
  const keyboard = rig.hub.devices.get(rig.id).keyboard();
  await expect(readMacros(keyboard)).rejects.toMatchObject({ code: 'not-allowed' });
  await expect(writeMacros(keyboard, [])).rejects.toMatchObject({ code: 'not-allowed' });
  expect(sent(rig, 0x0e)).toEqual([]);
});

test('a save can be undone and redone', async () => {
  const rig = await holding('\xe9\0b');
  const edits: Edit[] = [];
  rig.hub.devices
    .get(rig.id)
    .keyboard()
    .onEdit((edit) => edits.push(edit));
  await set(rig, 0, 'new');
  await edits[0]?.undo();
  expect(textOf(rig)).toBe('\xe9\0b');
  await edits[0]?.redo();
  expect([textOf(rig), edits.length]).toEqual(['new\0b', 1]);
});

test.each([
  ['\xff'.repeat(SIZE), ''],
  [`${'ab\0c'.padEnd(SIZE - 1, '\0')}\xff`, 'ab\0c'],
])('a damaged buffer is reported, and repaired when asked', async (damaged, repaired) => {
  const rig = await holding(damaged);
  expect(stateOf(rig).isDamaged).toBe(true);
  await expect(set(rig, 0, 'a')).rejects.toMatchObject({ code: 'macros-damaged' });
  await rig.client.call('macros.repair', { keyboard: rig.id });
  expect([textOf(rig), stateOf(rig).isDamaged]).toEqual([repaired, false]);
});

test('a write that does not read back is an error, and the old macros return', async () => {
  const rig = await holding('a\0b');
  const receive = rig.keyboard.receive.bind(rig.keyboard);
  vi.spyOn(rig.keyboard, 'receive').mockImplementation((report) => {
    receive(report);
    poke(rig.keyboard, 30, [0]);
  });
  await expect(set(rig, 0, 'x'.repeat(40))).rejects.toMatchObject({ code: 'macros-not-kept' });
  expect(textOf(rig)).toBe('a\0b');
  expect(await rig.store.list(JOURNALS)).toEqual([]);
});

test('private macros return to a full buffer that does not keep the key over their end', async () => {
  const rig = await connect({ macroCount: 2, macroBufferSize: 32 });
  await rig.client.call('history.chooseMacros', { choice: 'omit' });
  await set(rig, 0, 'a'.repeat(28));
  const receive = rig.keyboard.receive.bind(rig.keyboard);
  vi.spyOn(rig.keyboard, 'receive').mockImplementation((report) => {
    receive(report);
    poke(rig.keyboard, 30, [0]);
  });
  await expect(set(rig, 0, 'b')).rejects.toMatchObject({ code: 'macros-not-kept' });
  expect([textOf(rig), stateOf(rig).isDamaged]).toEqual(['a'.repeat(28), false]);
});

test('a save goes on when nothing can be stored, and history says so', async () => {
  const rig = await holding('a');
  vi.spyOn(rig.store, 'write').mockRejectedValue(new Error('Disk full'));
  await set(rig, 0, 'b');
  expect(rig.keyboard.playMacro(0)).toBe('+05 -05');
  expect(rig.state().history?.problem?.message).toContain('Disk full');
});

describe('an interrupted save', () => {
  const REST = `\0${'second '.repeat(6)}\0third`;
  const [OLD, NEW] = ['old', 'the new macro '.repeat(4)];

  async function cutAt(reports: number, applied = true): Promise<Rig> {
    const rig = await holding(OLD + REST);
    rig.keyboard.clearRequests();
    rig.keyboard.faults.unplugAfter(reports, { applied });
    await expect(set(rig, 0, NEW)).rejects.toMatchObject({ code: 'unplugged' });
    await rig.unplug();
    return rig;
  }

  async function reportsOfSave(): Promise<number[]> {
    const rig = await holding(OLD + REST);
    rig.keyboard.clearRequests();
    await set(rig, 0, NEW);
    return rig.keyboard.requests.map(([id]) => id!);
  }

  const cutHalfway = async () => cutAt((await reportsOfSave()).indexOf(0x0f) + 3);

  test.each([true, false])('loses nothing at any report (it arrived: %s)', async (applied) => {
    const reports = await reportsOfSave();
    const firstWrite = reports.indexOf(0x0f) + 1;
    for (let n = 1; n <= reports.length; n++) {
      const rig = await cutAt(n, applied);
      await rig.replug();
      const hasBegun = n > firstWrite || (n === firstWrite && applied);
      const notice = hasBegun ? 'macro-save-finished' : 'macro-save-undone';
      expect([n, textOf(rig)]).toEqual([n, (hasBegun ? NEW : OLD) + REST]);
      expect(noticesOf(rig)).toEqual(n < firstWrite ? [] : [notice]);
      expect(await rig.store.list(JOURNALS)).toEqual([]);
    }
  });

  test.each([
    ['finish', NEW + REST],
    ['undo', OLD + REST],
  ] as const)('waits on a keyboard with other bytes, until told to %s', async (choice, text) => {
    const rig = await cutHalfway();
    poke(rig.keyboard, 1, ascii('#'));
    const found = textOf(rig);
    await rig.replug();
    expect([textOf(rig), noticesOf(rig)]).toEqual([found, ['macro-save-waiting']]);
    expect(stateOf(rig).interrupted?.indexes).toEqual([0]);
    await rig.client.call('macros.recover', { keyboard: rig.id, choice });
    expect([textOf(rig), noticesOf(rig)]).toEqual([text, []]);
    expect(await rig.store.list(JOURNALS)).toEqual([]);
  });

  test('outlasts a save on another keyboard of the model', async () => {
    const rig = await cutHalfway();
    const twin = await holding('twin', { store: rig.store });
    await set(twin, 1, 'b');
    expect(textOf(twin)).toBe('twin\0b');
    await rig.replug();
    expect(textOf(rig)).toBe(NEW + REST);
  });

  test('is not resumed by a hub that may not write', async () => {
    const { keyboard, store } = await cutHalfway();
    keyboard.clearRequests();
    const rig = await connect({ keyboard, store, allow: ['read', 'secrets'] });
    expect([sent(rig, 0x0f), noticesOf(rig)]).toEqual([[], ['macro-save-waiting']]);
  });

  test('is not resumed on a read-only keyboard', async () => {
    const rig = await holding(OLD + REST, { protocol: 14 });
    await rig.client.call('keyboards.allowWrites', { keyboard: rig.id });
    rig.keyboard.faults.unplugAfter((await reportsOfSave()).indexOf(0x0f) + 3);
    await expect(set(rig, 0, NEW)).rejects.toMatchObject({ code: 'unplugged' });
    rig.keyboard.clearRequests();
    await rig.replug();
    expect(sent(rig, 0x0f)).toEqual([]);
    await rig.client.call('keyboards.allowWrites', { keyboard: rig.id });
    await rig.client.call('macros.recover', { keyboard: rig.id, choice: 'undo' });
    expect(textOf(rig)).toBe(OLD + REST);
  });
});

import { describe, expect, test, vi } from 'vitest';
import {
  connect,
  type Rig,
  type RigOptions,
  settle,
  useFakeClock,
} from '../../../tests/support/hub';
import { archiveOf } from '../backups/history/archive';
import { BENCHMARK_READS } from './benchmark';

const [RESET, JUMP, RESET_MACROS] = [0x0a, 0x0b, 0x10];
const COMMANDS = [
  ['debug.resetEeprom', RESET],
  ['debug.jumpToBootloader', JUMP],
  ['debug.clearMacros', RESET_MACROS],
] as const;

const sent = ({ keyboard }: Rig, id: number) =>
  keyboard.requests.filter(([at]) => at === id).length;
async function newest({ store }: Rig) {
  const entry = await archiveOf(store).edge('newest', '4b57:0f01');
  return entry && archiveOf(store).get(entry.id);
}

/** A keyboard with a key and a macro. `react` is what its firmware does on command `id`. */
async function edited(id?: number, react?: (rig: Rig, report: Uint8Array) => void): Promise<Rig> {
  useFakeClock();
  const rig: Rig = await connect({
    onReport: (direction, report) => direction === '>' && report[0] === id && react?.(rig, report),
  });
  const { client, id: keyboard } = rig;
  await settle(client.call('keymap.set', { keyboard, layer: 0, row: 0, col: 0, keycode: 'KC_A' }));
  await settle(client.call('macros.set', { keyboard, index: 1, script: 'hello' }));
  return rig;
}

const run = (rig: Rig, command: (typeof COMMANDS)[number][0]) =>
  settle(rig.client.call(command, { keyboard: rig.id }));

describe.each(COMMANDS)('%s', (command, id) => {
  test('sends nothing when the snapshot cannot be stored', async () => {
    const rig = await edited();
    vi.spyOn(rig.store, 'write').mockRejectedValue(new Error('disk full'));
    await expect(run(rig, command)).rejects.toMatchObject({ code: 'snapshot-failed' });
    expect(sent(rig, id)).toBe(0);
  });

  test.each<[string, RigOptions]>([
    ['not-allowed', { allow: ['read', 'secrets', 'write'] }],
    ['read-only', { protocol: 99 }],
  ])('is refused as %s', async (code, options) => {
    const rig = await connect(options);
    await expect(run(rig, command)).rejects.toMatchObject({ code });
    expect(sent(rig, id)).toBe(0);
  });
});

test.each([
  ['debug.resetEeprom', 'reset-refused'],
  ['debug.jumpToBootloader', 'jump-refused'],
] as const)('stock firmware refuses %s, and stays as it is', async (command, code) => {
  const rig = await edited();
  const before = rig.keyboard.eeprom();
  await expect(run(rig, command)).rejects.toMatchObject({ code });
  expect(rig.keyboard.eeprom()).toEqual(before);
});

test('after a reset the keyboard is read anew, and its old layout is on offer', async () => {
  const rig = await edited(RESET, ({ keyboard }, report) => {
    keyboard.answer(Uint8Array.of(0x06));
    keyboard.faults.drop();
    keyboard.notify(report);
  });
  expect(await run(rig, 'debug.resetEeprom')).toBe('done');
  const { keymap, history } = await settle(rig.loaded());
  expect(keymap?.[0]?.[0]).toBe(0);
  const snapshot = await archiveOf(rig.store).find(history!.recovery!.id);
  expect(snapshot?.file.layers[0]?.[0]).toBe('KC_A');
});

test.each([
  ['leaves the bus', ({ keyboard }: Rig) => keyboard.faults.unplugAfter(1)],
  ['stops answering', ({ keyboard }: Rig) => (keyboard.faults.asleep = true)],
])('a keyboard that %s on a jump is told once, after a snapshot', async (_, react) => {
  const rig = await edited(JUMP, react);
  expect(await run(rig, 'debug.jumpToBootloader')).toBe('silent');
  expect(sent(rig, JUMP)).toBe(1);
  expect((await newest(rig))?.file.layers[0]?.[0]).toBe('KC_A');
});

test('clearing macros zeroes the buffer, spares the keys, and leaves them in history', async () => {
  const rig = await edited();
  expect(await run(rig, 'debug.clearMacros')).toBe('done');
  const { history, keymap } = await settle(rig.loaded());
  expect(rig.keyboard.macroBuffer().some(Boolean)).toBe(false);
  expect(keymap?.[0]?.[0]).toBe(4);
  expect((await archiveOf(rig.store).find(history!.recovery!.id))?.file.macros?.[1]).toBe('hello');
});

test('macros that outlive the command are written over', async () => {
  const rig = await edited();
  vi.spyOn(rig.hub.devices.get(rig.id).keyboard().services.macros!, 'clear').mockResolvedValue();
  expect(await run(rig, 'debug.clearMacros')).toBe('done');
  expect(rig.keyboard.macroBuffer().some(Boolean)).toBe(false);
});

describe('the switch benchmark', () => {
  test('times its reads, then stops polling, and passes on no key', async () => {
    useFakeClock();
    const rig = await connect({ replyMs: 7 });
    const heard = vi.fn();
    rig.client.on('matrix.changed', heard);
    rig.keyboard.press(0, 0);
    rig.keyboard.clearRequests();
    rig.keyboard.faults.delay(1, { ms: 30, skip: 5 });
    const timing = await settle(rig.client.call('debug.benchmarkSwitches', { keyboard: rig.id }));
    expect(timing).toEqual({ reads: BENCHMARK_READS, fastestMs: 7, medianMs: 7, slowestMs: 37 });
    await vi.advanceTimersByTimeAsync(1000);
    expect(sent(rig, 0x02)).toBe(BENCHMARK_READS);
    expect(heard).not.toHaveBeenCalled();
  });

  test('says why it ended early, or cannot run', async () => {
    const [rig, old] = [await connect(), await connect({ protocol: 8 })];
    const measure = ({ client, id }: Rig) =>
      client.call('debug.benchmarkSwitches', { keyboard: id });
    rig.keyboard.faults.unplugAfter(3);
    await expect(measure(rig)).rejects.toMatchObject({ code: 'unplugged' });
    await expect(measure(old)).rejects.toMatchObject({ code: 'matrix-none' });
  });
});

test('Vial refuses the EEPROM reset without an unlock or a report, and the jump without a lock', async () => {
  const locked = await connect({ vial: { protocol: 6, unlockKeys: [[0, 0]] } });
  locked.keyboard.clearRequests();
  await expect(run(locked, 'debug.resetEeprom')).rejects.toMatchObject({ code: 'reset-refused' });
  expect(locked.keyboard.requests).toEqual([]);
  const open = await connect({ vial: { protocol: 6 } });
  await expect(run(open, 'debug.jumpToBootloader')).rejects.toMatchObject({ code: 'jump-refused' });
});

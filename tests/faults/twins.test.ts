import { expect, test } from 'vitest';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { layerOf, viaFile } from '../support/backups';
import { elapse, useFakeClock, virtualKeyboard } from '../support/hub';
import { before } from '../support/mortal-hub';
import { openPad as open, type Pad } from '../support/visits';

// None of these keyboards has a serial number, so a store cannot tell them apart.

const fileOf = (keycode: string) => ({
  ...viaFile({ layers: [layerOf(keycode), layerOf(keycode)] }),
  fileName: `${keycode}.json`,
});
const keysOf = ({ keyboard }: Pad) => [0, 1].map((layer) => keyboard.keycodeAt(layer, 0, 0));
const macrosOf = (keyboard: VirtualKeyboard) =>
  String.fromCharCode(...keyboard.macroBuffer()).split('\0', 2);

/** The cable comes out between the two layers. */
async function cutOffLoad(pad: Pad, keycode: string): Promise<void> {
  before(pad.keyboard, [0x05, 1], () => pad.keyboard.faults.unplugAfter(1, { applied: false }));
  await expect(pad.load(fileOf(keycode))).rejects.toThrow('cut off');
}

async function cutOffSave(pad: Pad): Promise<void> {
  before(pad.keyboard, [0x0f, 0, 0], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.setMacro(0, 'b')).rejects.toThrow('unplugged');
  await pad.unplug();
}

test('twins whose loads were both cut off each finish their own', async () => {
  const one = await open();
  const other = await open({ store: one.store });
  await cutOffLoad(one, 'KC_A');
  await cutOffLoad(other, 'KC_B');
  for (const [pad, source] of [[one, 'KC_A.json'] as const, [other, 'KC_B.json'] as const]) {
    expect((await pad.replug()).history?.interruptedLoad).toBe(source);
    await pad.client.call('layout.resume', { keyboard: pad.id, way: 'finish' });
  }
  expect([...keysOf(one), ...keysOf(other)]).toEqual([4, 4, 5, 5]);
  expect((await one.replug()).history?.interruptedLoad).toBeUndefined();
});

test("loads onto a twin leave the other's cut-off load waiting", async () => {
  const one = await open();
  const other = await open({ store: one.store });
  await cutOffLoad(one, 'KC_A');
  for (const keycode of ['KC_A', 'KC_B', 'KC_C']) await other.load(fileOf(keycode));
  await one.replug();
  await one.client.call('layout.resume', { keyboard: one.id, way: 'undo' });
  expect([...keysOf(one), ...keysOf(other)]).toEqual([0, 0, 6, 6]);
});

test('a load that is under way is offered to nobody', async () => {
  const pad = await open();
  const offers = new Set<string | undefined>();
  const stop = pad.client.subscribe(() => offers.add(pad.state().history?.interruptedLoad));
  await pad.load(fileOf('KC_A'));
  stop();
  expect([...offers]).toEqual([undefined]);
});

test('a reflash after a cut-off load is still noticed', async () => {
  const pad = await open();
  await cutOffLoad(pad, 'KC_A');
  const flashed = await open({ store: pad.store, factoryKeymap: [[9, 9, 9, 9]] });
  expect(flashed.state().history?.recovery).toMatchObject({ isKept: true });
});

test.each([
  ['old', 'a'.repeat(60)],
  ['new', 'b'],
])('a twin with the %s macros does not use up the journal of a cut-off save', async (_, script) => {
  const pad = await open();
  await pad.setMacro(1, 'second');
  await pad.setMacro(0, script);
  const twin = virtualKeyboard({ eeprom: pad.keyboard.eeprom() });
  await pad.setMacro(0, 'a'.repeat(60));
  await cutOffSave(pad);

  pad.adapter.plug(twin);
  await pad.loaded();
  pad.adapter.unplug(twin);

  expect((await pad.replug()).macros).toMatchObject({ value: { isDamaged: false } });
  expect(macrosOf(pad.keyboard)).toEqual(['b', 'second']);
});

test.each(['keep', 'undo', 'finish'] as const)(
  "the answer %s on the wrong twin leaves the other's cut-off load waiting",
  async (way) => {
    const one = await open();
    await cutOffLoad(one, 'KC_A');
    const other = await open({ store: one.store });
    const { client, id: keyboard } = other;
    await (way === 'keep'
      ? client.call('history.dismiss', { keyboard, offer: 'interruptedLoad' })
      : client.call('layout.resume', { keyboard, way }));
    expect(other.state().history?.interruptedLoad).toBeUndefined();
    expect((await other.replug()).history?.interruptedLoad).toBeUndefined();

    expect((await one.replug()).history?.interruptedLoad).toBe('KC_A.json');
    await one.client.call('layout.resume', { keyboard: one.id, way: 'finish' });
    expect([keysOf(one), await one.store.list('interrupted-loads')]).toEqual([[4, 4], []]);
  },
);

test('an answered load is not offered again when later edits look like its first half', async () => {
  const pad = await open();
  before(pad.keyboard, [0x05], () => pad.keyboard.faults.unplugAfter(1, { applied: false }));
  await expect(pad.load(fileOf('KC_A'))).rejects.toThrow('cut off');
  await pad.replug();
  await pad.client.call('layout.resume', { keyboard: pad.id, way: 'undo' });
  await pad.setKey(0, 0, 'KC_A');
  expect((await pad.replug()).history).toMatchObject({ looksWiped: false });
  expect(pad.state().history?.interruptedLoad).toBeUndefined();
});

test("an answered load does not make the next one's keys look like another program's", async () => {
  useFakeClock();
  const pad = await open();
  async function cutOff(keycode: string, applied: boolean) {
    // Journals are ordered by their time.
    await elapse(1000);
    before(pad.keyboard, [0x13], () => pad.keyboard.faults.unplugAfter(1, { applied }));
    await expect(pad.load(viaFile({ layers: [Array(6).fill(keycode)] }))).rejects.toThrow(
      'cut off',
    );
    return (await pad.replug()).history;
  }
  await cutOff('KC_A', false);
  await pad.client.call('layout.resume', { keyboard: pad.id, way: 'undo' });
  expect((await cutOff('KC_B', true))?.recovery).toBeUndefined();
});

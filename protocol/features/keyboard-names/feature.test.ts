import { expect, onTestFinished, test } from 'vitest';
import {
  attachClient,
  catalogOf,
  connect,
  elapse,
  fixture,
  settle,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { shownName } from '../../contract/shown-name';
import { Hub } from '../../hub/hub';
import { MemoryStore } from '../../hub/memory-store';
import { VirtualAdapter } from '../../virtual/adapter';
import type { VirtualKeyboard } from '../../virtual/keyboard';
import { FEATURES } from '../all';

/** A desk whose keyboards and store outlast its hub. Keyboards are known by the order of their plugs. */
async function desk(...keyboards: VirtualKeyboard[]) {
  const [store, adapter] = [new MemoryStore(), new VirtualAdapter()];
  const pathOf = new Map<VirtualKeyboard, string>();
  async function plug(...added: VirtualKeyboard[]) {
    for (const keyboard of added) adapter.plug(keyboard);
    const listed = (await adapter.list()).slice(-added.length);
    added.forEach((keyboard, at) => pathOf.set(keyboard, listed[at]!.path));
  }
  async function start() {
    const hub = new Hub({ features: FEATURES, adapter, store, catalog: catalogOf(), configs: [] });
    onTestFinished(() => settle(hub.stop()));
    await hub.start();
    return { hub, client: await attachClient(hub) };
  }
  await plug(...keyboards);
  let { hub, client } = await start();
  await elapse(2000);
  const idOf = (keyboard: VirtualKeyboard) =>
    hub.devices.all().find(({ info }) => info.path === pathOf.get(keyboard))!.identity.id;
  return {
    idOf,
    client: () => client,
    nameOf: (keyboard: VirtualKeyboard) => client.state.keyboards[idOf(keyboard)]?.label?.name,
    rename: (keyboard: VirtualKeyboard, name: string) =>
      settle(client.call('keyboards.rename', { keyboard: idOf(keyboard), name })),
    remap: (keyboard: VirtualKeyboard, keycode: string) =>
      settle(
        client.call('keymap.set', { keyboard: idOf(keyboard), layer: 3, row: 0, col: 0, keycode }),
      ),
    /** Unplugs all, and plugs these in, in this order. */
    async replug(...order: VirtualKeyboard[]) {
      for (const keyboard of pathOf.keys()) adapter.unplug(keyboard);
      await elapse(2000);
      await this.add(...order);
    },
    async add(...added: VirtualKeyboard[]) {
      await plug(...added);
      await elapse(2000);
    },
    async restart() {
      await settle(hub.stop());
      await elapse(5000);
      ({ hub, client } = await start());
      await elapse(2000);
    },
  };
}

test('twins with serial numbers keep their names, whatever they hold', async () => {
  useFakeClock();
  const [one, other] = ['A1', 'B2'].map((serialNumber) => virtualKeyboard({ serialNumber }));
  const { rename, nameOf, restart, client, ...rest } = await desk(one!, other!);
  const all = Object.values(client().state.keyboards);
  expect(all.map((each) => shownName(each, all))).toEqual(['Test Pad (1)', 'Test Pad (2)']);
  await rename(other!, '  Home\u3000office ');
  await restart();
  await rest.replug(other!, one!);
  expect([nameOf(one!), nameOf(other!)]).toEqual([undefined, 'Home office']);

  for (const [name, code] of [
    ['HOME OFFICE', 'keyboard-name-taken'],
    ['x'.repeat(41), 'keyboard-name-long'],
    ['a\u001b[2J', 'keyboard-name-control'],
    ['4b57:0f01-2', 'keyboard-name-id'],
  ]) {
    await expect(rename(one!, name!)).rejects.toMatchObject({ code });
  }
  await rename(other!, '');
  await restart();
  expect([nameOf(one!), nameOf(other!)]).toEqual([undefined, undefined]);
});

test('without serial numbers, a name follows the keys, also after edits', async () => {
  useFakeClock();
  const [one, other] = [virtualKeyboard(), virtualKeyboard()];
  const rig = await desk(one, other);
  expect(await rig.rename(one, 'Left')).toEqual({ name: 'Left', hasLookalike: true });
  await rig.remap(one, 'KC_A');
  await rig.replug(other, one);
  expect([rig.nameOf(one), rig.nameOf(other)]).toEqual(['Left', undefined]);
  await rig.replug(other);
  expect(rig.nameOf(other)).toBeUndefined();
  await rig.add(one);
  expect(rig.nameOf(one)).toBe('Left');
});

test('twins that hold the same keep their names while they stay plugged in', async () => {
  useFakeClock();
  const [one, other] = [virtualKeyboard(), virtualKeyboard()];
  const rig = await desk(one, other);
  await rig.rename(other, 'Right');
  await settle(rig.client().call('keyboards.reconnect', { keyboard: rig.idOf(other) }));
  await elapse(2000);
  await rig.restart();
  expect([rig.nameOf(one), rig.nameOf(other)]).toEqual([undefined, 'Right']);
});

test('where it would be a guess, neither twin gets the name, and it is offered', async () => {
  useFakeClock();
  const [one, other] = [virtualKeyboard(), virtualKeyboard()];
  const rig = await desk(one, other);
  await rig.rename(one, 'Left');
  await rig.replug(other, one);
  expect([rig.nameOf(one), rig.nameOf(other)]).toEqual([undefined, undefined]);
  const keyboard = rig.idOf(one);
  expect(await settle(rig.client().call('keyboards.spareNames', { keyboard }))).toEqual(['Left']);

  // The absent twin is not forgotten, however often only one of them is here.
  for (let round = 0; round < 2; round++) {
    await rig.rename(one, 'Left');
    await rig.replug(other);
    expect(rig.nameOf(other)).toBeUndefined();
    await rig.replug(one);
  }
});

test('a twin that was never seen does not get the name for having the keys that both came with', async () => {
  useFakeClock();
  const office = virtualKeyboard();
  const rig = await desk(office);
  expect(await rig.rename(office, 'Office')).toEqual({ name: 'Office', hasLookalike: true });
  await rig.restart();
  expect(rig.nameOf(office)).toBe('Office');
  await elapse(60_000);
  const home = virtualKeyboard();
  await rig.replug(home);
  expect(rig.nameOf(home)).toBeUndefined();

  await rig.remap(home, 'KC_A');
  expect(await rig.rename(home, 'Home')).toEqual({ name: 'Home', hasLookalike: false });
  await rig.replug(office);
  expect(rig.nameOf(office)).toBeUndefined();
  await rig.replug(home);
  expect(rig.nameOf(home)).toBe('Home');
});

test('a name does not pass to the twin whose layout was loaded', async () => {
  useFakeClock();
  const office = virtualKeyboard();
  const rig = await desk(office);
  await rig.remap(office, 'KC_A');
  const saving = rig.client().call('layout.save', { keyboard: rig.idOf(office) });
  const { text } = await settle(saving);
  await elapse(60_000);
  const home = virtualKeyboard();
  await rig.replug(home);
  await rig.rename(home, 'Home');
  const file = { keyboard: rig.idOf(home), fileName: 'office.json', text };
  await settle(rig.client().call('layout.load', file));
  await rig.replug(office);
  expect(rig.nameOf(office)).toBeUndefined();
});

test('a name that a stranger got for its keys is taken back when the twin turns up', async () => {
  useFakeClock();
  const one = virtualKeyboard();
  const rig = await desk(one);
  await rig.rename(one, 'Mine');
  await rig.remap(one, 'KC_A');
  await elapse(60_000);
  const stranger = virtualKeyboard({ eeprom: one.eeprom() });
  await rig.replug(stranger);
  await rig.add(one);
  expect(rig.nameOf(stranger)).toBeUndefined();
});

test('a blink is an even number of steps, and stores nothing', async () => {
  useFakeClock();
  const lit = await connect({ definition: fixture({ menus: ['qmk_rgb_matrix'] }) });
  const before = lit.keyboard.eeprom();
  const sent = lit.keyboard.requests.length;
  await settle(lit.client.call('keyboards.blink', { keyboard: lit.id }));
  const requests = lit.keyboard.requests.slice(sent).map((report) => [...report.slice(0, 3)]);
  expect(requests).toEqual([0, 1, 2, 3, 4, 5].map((step) => [0x03, 0x05, step]));
  expect(lit.keyboard.eeprom()).toEqual(before);

  const dark = await connect();
  await expect(
    settle(dark.client.call('keyboards.blink', { keyboard: dark.id })),
  ).rejects.toMatchObject({ code: 'cannot-blink' });
});

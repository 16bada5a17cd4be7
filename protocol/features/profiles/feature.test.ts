import { expect, test, vi } from 'vitest';
import {
  connect,
  elapse,
  fixture,
  settle,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { driver, writeIds } from '../../../tests/support/backups';
import { vialPad } from '../../../tests/support/vial';
import { computer, elsewhere, macrosOn, type Pad, reflash } from '../../../tests/support/visits';
import { KIOSK_ACCESS } from '../kiosk/station';
import { MemoryStore } from '../../hub/memory-store';
import { createDemo } from '../../virtual/demos';
import { handOver } from '../handover/hand-over';

const [KC_A, KC_B, KC_C] = [4, 5, 6];

const withProfiles = ({ client, id: keyboard, ...pad }: Pad) => ({
  ...pad,
  client,
  id: keyboard,
  saveAs: (name: string, replace?: boolean) =>
    client.call('profiles.save', { keyboard, name, replace }),
  use: (profile: string, force?: boolean) =>
    client.call('profiles.use', { keyboard, profile, force }),
  star: (profile: string) => client.call('profiles.mark', { profile, isMyLayout: true }),
  names: async () => (await client.call('profiles.list', {})).map(({ name }) => name),
  keys: () => [0, 1].map((col) => pad.keyboard.keycodeAt(0, 0, col)),
  /** The profile in use and its count, as of now. */
  async badge() {
    await client.call('profiles.list', {});
    const { all, activeId, changeCount } = pad.state().profiles!;
    return [all.find(({ id }) => id === activeId)?.name, changeCount];
  },
});

const open = async (options?: Parameters<typeof connect>[0]) =>
  withProfiles(driver(await connect(options)));

/** Work has A on the first key. Games has B there, and is in use. */
async function withTwo(options?: Parameters<typeof connect>[0]) {
  const pad = await open(options);
  await settle(pad.setKey(0, 0, 'KC_A'));
  await settle(pad.saveAs('Work'));
  await settle(pad.setKey(0, 0, 'KC_B'));
  await settle(pad.saveAs('Games'));
  return pad;
}

const everything = async ({ store }: Pick<Pad, 'store'>) =>
  JSON.stringify([await store.list('profiles'), await store.list('snapshots')]);

test.each([
  ['VIA', () => virtualKeyboard()],
  ['Vial', () => vialPad()],
])('on %s a switch writes what differs, and undo takes the name back too', async (_, make) => {
  const pad = await withTwo({ keyboard: make() });
  const writes = writeIds(pad.keyboard).length;
  const switched = await pad.use(' wORK ');
  expect([switched.changeCount, switched.unsaved]).toEqual([1, undefined]);
  expect(writeIds(pad.keyboard).length - writes).toBe(1);
  expect([pad.keys(), await pad.badge()]).toEqual([
    [KC_A, 0],
    ['Work', 0],
  ]);
  expect(await pad.use('Work')).toMatchObject({ changeCount: 0 });

  expect(await pad.client.call('edits.undo', { keyboard: pad.id })).toBe('profile');
  expect([pad.keys(), await pad.badge()]).toEqual([
    [KC_B, 0],
    ['Games', 0],
  ]);
  await pad.client.call('edits.redo', { keyboard: pad.id });
  expect([pad.keys(), await pad.badge()]).toEqual([
    [KC_A, 0],
    ['Work', 0],
  ]);
  expect(pad.errors()).toEqual([]);
});

test('the count follows edits at no cost in reports, and outlives the hub', async () => {
  useFakeClock();
  const pad = await withTwo();
  const plain = await open();
  const counts = [];
  for (const each of [pad, plain]) {
    const before = each.keyboard.requests.length;
    await settle(each.setKey(0, 1, 'KC_C'));
    await settle(each.setMacro(0, 'hi'));
    await elapse(200);
    counts.push(each.keyboard.requests.length - before);
  }
  expect(counts[0]).toBe(counts[1]);
  expect(pad.state().profiles?.changeCount).toBe(2);
  await settle(pad.setKey(0, 1, 'KC_NO'));
  await elapse(200);
  expect(pad.state().profiles?.changeCount).toBe(1);
  await settle(pad.hub.stop());
  const again = await open({ store: pad.store, keyboard: pad.keyboard });
  expect(again.state().profiles?.changeCount).toBe(1);
});

test('unsaved changes are set aside, also those of another program, and come back', async () => {
  const pad = await withTwo();
  elsewhere(pad.keyboard, '05 00 00 01 00 06');
  const { beforeId, unsaved } = await pad.use('Work');
  expect([pad.keys(), unsaved]).toEqual([[KC_A, 0], { name: 'Games' }]);
  expect((await pad.list()).filter(({ unsavedIn }) => unsavedIn)).toMatchObject([
    { id: beforeId, unsavedIn: 'Games' },
  ]);
  expect((await pad.replug()).profiles?.setAside).toMatchObject([{ snapshotId: beforeId }]);
  await pad.client.call('profiles.bringBack', { keyboard: pad.id, snapshotId: beforeId! });
  expect([pad.keys(), await pad.badge()]).toEqual([
    [KC_B, KC_C],
    ['Games', 1],
  ]);
  expect(pad.state().profiles?.setAside).toEqual([]);
});

test('lighting that the firmware rounds is no change', async () => {
  const definition = fixture({ menus: ['qmk_rgblight'] });
  const first = await open({ definition, serialNumber: 'A1' });
  elsewhere(first.keyboard, '07 02 02 01', '07 02 01 20');
  await first.saveAs('Dim');
  elsewhere(first.keyboard, '07 02 01 c7');
  await first.saveAs('Bright');
  await first.hub.stop();
  const customValues = { brightnessLimit: 150 };
  const pad = await open({ definition, customValues, store: first.store, serialNumber: 'A2' });
  await pad.use('Bright');
  expect([0xc6, 0xc8]).toContain(pad.keyboard.answer(Uint8Array.of(0x08, 2, 1))[3]);
  await pad.replug();
  expect(await pad.badge()).toEqual(['Bright', 0]);
  expect((await pad.use('Dim')).unsaved).toBeUndefined();
});

test('no force drops unsaved changes that cannot be stored', async () => {
  const pad = await withTwo();
  vi.spyOn(pad.store, 'write').mockRejectedValue(new Error('disk full'));
  await pad.setKey(0, 1, 'KC_C');
  await expect(pad.use('Work', true)).rejects.toMatchObject({ code: 'snapshot-failed' });
  expect(pad.keys()).toEqual([KC_B, KC_C]);
});

test('names are text, and are found however they are typed', async () => {
  const pad = await open();
  for (const name of ['  Cafe\u0301   nuit\n', '<b>{{x}}</b>', '__proto__', 'ゲーム'])
    await pad.saveAs(name);
  expect(await pad.names()).toEqual(
    expect.arrayContaining(['Café nuit', '<b>{{x}}</b>', '__proto__']),
  );
  await pad.use('ｹﾞｰﾑ');
  expect(await pad.badge()).toEqual(['ゲーム', 0]);
  for (const [name, code] of [
    ['CAFÉ NUIT', 'profile-exists'],
    [' \u200b', 'profile-name-empty'],
    ['a\u001b[2J', 'profile-name-control'],
    ['x'.repeat(61), 'profile-name-long'],
  ] as const) {
    await expect(pad.saveAs(name)).rejects.toMatchObject({ code });
    const renamed = pad.client.call('profiles.rename', { profile: 'ゲーム', name });
    await expect(renamed).rejects.toMatchObject({ code });
  }
  await pad.client.call('profiles.rename', { profile: 'ゲーム', name: 'Play' });
  expect(await pad.badge()).toEqual(['Play', 0]);
  await pad.client.call('profiles.delete', { profile: 'play' });
  expect(await pad.badge()).toEqual([undefined, undefined]);
  await expect(pad.use('Play')).rejects.toMatchObject({ code: 'no-such-profile' });
});

test('what an update replaces stays in history, and a wiped keyboard replaces nothing', async () => {
  const pad = await withTwo();
  for (const { id } of await pad.list()) await pad.client.call('history.delete', { id });
  const { replacedId } = await pad.saveAs('work', true);
  expect((await pad.exported(replacedId!)).layers[0][0]).toBe('KC_A');
  expect(await pad.names()).toEqual(['Games', 'Work']);
  reflash(pad.keyboard);
  await pad.replug();
  await expect(pad.saveAs('Work', true)).rejects.toMatchObject({ code: 'profile-over-wiped' });
  await pad.use('Work');
  expect([pad.keys(), pad.state().history?.looksWiped]).toEqual([[KC_B, 0], false]);
});

test('private and forgotten macros leave the profiles, and a switch leaves them alone', async () => {
  const pad = await open();
  await pad.setMacro(0, 'hunter2');
  await pad.setMacro(1, 'hello');
  await pad.saveAs('Work');
  expect(await everything(pad)).toContain('hunter2');
  await pad.client.call('history.setPrivate', { keyboard: pad.id, index: 0, isPrivate: true });
  expect((await pad.saveAs('Games')).notes).toMatchObject([{ code: 'profile-without-private' }]);
  await pad.setMacro(0, 'hunter3');
  expect(await pad.badge()).toEqual(['Games', 0]);
  await pad.setMacro(1, 'bye');
  await pad.use('Work');
  expect(macrosOn(pad.keyboard, 2)).toEqual(['hunter3', 'hello']);
  expect(await everything(pad)).not.toContain('hunter');
  await pad.client.call('history.chooseMacros', { choice: 'omit' });
  expect(await everything(pad)).not.toContain('hello');
});

test("a page's profiles reach the daemon once, beside a namesake", async () => {
  const daemon = await open({ serialNumber: 'A17' });
  await daemon.saveAs('work');
  await daemon.hub.stop();
  const page = await withTwo({ eeprom: daemon.keyboard.eeprom() });
  await page.star('Games');
  await page.hub.stop();
  const back = await open({
    store: daemon.store,
    serialNumber: 'A17',
    eeprom: page.keyboard.eeprom(),
  });
  await handOver(page.store, async (batch) => {
    await back.client.call('history.import', batch);
    await back.client.call('history.import', batch);
  });
  expect(back.state().profiles?.all).toMatchObject([
    { name: 'Games', markedAt: expect.any(String) },
    { name: 'work' },
    { name: 'Work (2)' },
  ]);
  expect([await back.badge(), await page.store.list('profiles')]).toEqual([['Games', 0], []]);
});

const otherModel = () =>
  virtualKeyboard({ definition: fixture({ name: 'Other Pad', productId: '0x0F02' }) });

test('My layout is offered to new keyboards only, until it is answered', async () => {
  const store = new MemoryStore();
  const visit = computer(store);
  const isOffered = async (keyboard = otherModel(), work?: (pad: Pad) => Promise<unknown>) => {
    let offeredId;
    await visit(keyboard, async (pad) => {
      offeredId = pad.state().profiles?.offeredId;
      await work?.(pad);
    });
    return offeredId !== undefined;
  };
  const known = vialPad();
  await visit(known);
  const first = await withTwo({ store, serialNumber: 'A1' });
  await first.star('Games');
  await first.star('Work');
  expect(first.state().profiles?.all.map(({ markedAt }) => !markedAt)).toEqual([true, false]);
  await first.hub.stop();
  expect([await isOffered(known), await isOffered(createDemo('macropad'))]).toEqual([false, false]);

  const fresh = otherModel();
  expect(await isOffered(fresh)).toBe(true);
  const decline = (pad: Pad) => pad.client.call('profiles.decline', { keyboard: pad.id });
  expect([await isOffered(fresh, decline), await isOffered(fresh)]).toEqual([true, false]);
  expect(writeIds(fresh)).toEqual([]);

  const twin = virtualKeyboard({ serialNumber: 'A2' });
  const accept = (pad: Pad) => withProfiles(pad).use('Work');
  expect([await isOffered(twin, accept), await isOffered(twin)]).toEqual([true, false]);
  expect(twin.keycodeAt(0, 0, 0)).toBe(KC_A);

  const kiosk = await open({ store, serialNumber: 'A3', allow: KIOSK_ACCESS });
  expect([kiosk.state().profiles, await kiosk.names()]).toEqual([undefined, []]);
});

test('each model has names of its own, and a profile of another points to moving', async () => {
  const first = await withTwo();
  await first.hub.stop();
  const pad = await open({ store: first.store, keyboard: otherModel() });
  await pad.saveAs('Work');
  expect(await pad.use('Work')).toMatchObject({ changeCount: 0 });
  await expect(pad.use('Games')).rejects.toMatchObject({ code: 'profile-of-other-model' });
  await expect(pad.client.call('profiles.delete', { profile: 'Work' })).rejects.toMatchObject({
    code: 'profile-ambiguous',
  });
  const { text } = await pad.client.call('profiles.export', { profile: 'Games' });
  expect(JSON.parse(text).layers[0][0]).toBe('KC_B');
  expect(writeIds(pad.keyboard)).toEqual([]);
});

test('My layout is moved to a new Vial keyboard, with its own keyboard and draft gone', async () => {
  const first = await withTwo();
  await first.star('Work');
  await first.hub.stop();
  const pad = await open({ store: first.store, keyboard: vialPad() });
  await pad.setKey(0, 0, 'KC_C');
  const input = { keyboard: pad.id, profile: pad.state().profiles!.offeredId!, move: true };
  expect((await pad.client.call('profiles.preview', input)).move?.source.name).toBe('Test Pad');
  expect(pad.keys()).toEqual([KC_C, 0]);
  const { beforeId } = await pad.client.call('profiles.use', input);
  expect([pad.keys(), await pad.badge()]).toEqual([
    [KC_A, 0],
    [undefined, undefined],
  ]);
  expect(pad.state().profiles?.offeredId).toBeUndefined();
  expect((await pad.exported(beforeId!)).layers[0][0]).toBe('KC_C');
});

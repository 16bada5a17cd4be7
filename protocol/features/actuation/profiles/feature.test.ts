import { expect, onTestFinished, test, vi } from 'vitest';
import {
  connect,
  elapse,
  fixture,
  type RigOptions,
  settle,
  untilLoaded,
  useFakeClock,
} from '../../../../tests/support/hub';
import { readLayoutFile } from '../../../formats/layout-file/read';
import { toFragment } from '../../../formats/share/link';
import { compareLayouts } from '../../../layout/open/compare';
import { openLayout } from '../../../layout/open/open';
import { createDemo } from '../../../virtual/demos';
import type { CommandName, InputOf, OutputOf } from '../../all';

const at = (row: number, col: number) => ({ row, col });
const [W, E, A, S, D, F] = [at(2, 2), at(2, 3), at(3, 1), at(3, 2), at(3, 3), at(3, 4)];
const WASD = [W, A, S, D];
const NO_ACTION = { key: 0, points: [0, 0, 0, 0] };

/** The dynamic keystroke of the transcript. */
const dks = {
  layer: 0,
  ...E,
  actuation: [1, 3, 2.8, 0.8],
  actions: [
    { key: 4, points: [1, 0, 0, 2] },
    { key: 5, points: [0, 3, 0, 0] },
    { key: 0xe1, points: [0, 1, 2, 0] },
    NO_ACTION,
  ],
};

async function start(options: RigOptions = { keyboard: createDemo('keychron') }) {
  const rig = await connect(options);
  const { client, keyboard, id } = rig;
  onTestFinished(() => expect(keyboard.keychron?.forbidden ?? []).toEqual([]));
  const analog = keyboard.keychron!.analog!;
  const writes = () =>
    keyboard.requests
      .filter(([first, sub = 0]) => first === 0xa9 && sub > 0x10 && sub !== 0x12 && sub < 0x30)
      .map((bytes) =>
        Buffer.from(bytes)
          .toString('hex')
          .replace(/(00)+$/, ''),
      );
  return {
    ...rig,
    analog,
    writes,
    call: <Name extends CommandName>(name: Name, input?: Omit<InputOf<Name>, 'keyboard'>) =>
      settle(client.call(name, { keyboard: id, ...input } as never)) as Promise<OutputOf<Name>>,
    elsewhere: (hex: string) =>
      keyboard.answer(Uint8Array.from(Buffer.from(hex.padEnd(64, '0'), 'hex'))),
    saved: (profile: number, { row, col }: typeof W) =>
      analog.profile(profile, 'saved').record(row * 15 + col),
    stored: () => [0, 1, 2].map((profile) => analog.profile(profile, 'saved').bytes.slice()),
  };
}

const smallPad = (keychron = {}): RigOptions => ({
  definition: fixture({ vendorId: '0x362D' }),
  keychron,
});

/** Something of each kind, in two profiles. */
async function customised() {
  const rig = await start();
  const { call } = rig;
  await call('actuation.setGlobal', { ap: 1.5 });
  await call('actuation.setRt', { keys: WASD, enabled: true, rt1: 0.2 });
  await call('actuation.setDks', dks);
  await call('actuation.renameProfile', { profile: 1, name: ' 競技 ' });
  await call('actuation.selectProfile', { profile: 1 });
  await call('actuation.setToggle', { keys: [F], enabled: true });
  await call('actuation.setPair', { first: A, second: D, rule: 'last' });
  return { ...rig, text: (await call('layout.save')).text };
}

test('the requests are those of the transcript, each with one save', async () => {
  const { call, writes, keyboard, state } = await start();
  await call('actuation.setAp', { keys: WASD, ap: 0.4 * 3 });
  await call('actuation.setAp', { keys: WASD, ap: 1.2, dzt: 0, dzb: 0 });
  await call('actuation.setRt', { keys: WASD, enabled: true, rt1: 0.3, rt2: 0.5 });
  await call('actuation.setDks', dks);
  await call('actuation.setToggle', { keys: [F], enabled: true });
  await call('actuation.setPair', { first: A, second: D, rule: 'last' });
  await call('actuation.renameProfile', { profile: 0, name: 'Game' });
  expect(writes()).toEqual(
    [
      'a91400000c0000000000000000000400000e',
      'a91400020c0305000000000000000400000e',
      'a91500010203000a081e1c04000500e1000000120000060012',
      'a91500030304',
      'a91600030103030003',
      'a913000447616d65',
    ].flatMap((write) => [write, 'a91f']),
  );
  expect(keyboard.keychron!.travel(2, 3, 12)).toBe('+04');
  expect(state().actuation).toMatchObject({
    value: { ap: { 32: { ap: 1.2 }, 33: { ap: 2 } }, rt: { 32: { rt2: 0.5 } }, dks: [dks] },
  });
});

test('after a global write, and after its undo, keys go by it at once', async () => {
  const { call, analog, saved, elsewhere, stored } = await start();
  await call('actuation.setAp', { keys: [W], ap: 3 });
  // Another program gives E a release travel that Keywright would not write.
  elsewhere('a91400000000320000000000000008');
  elsewhere('a91f');
  const before = stored();
  await call('actuation.setGlobal', { ap: 1, enabled: true });
  const points = () => [W, E, F].map(({ row, col }) => analog.behaviorOf(row, col).point);
  expect(points()).toEqual([30, 10, 10]);
  expect(analog.behaviorOf(2, 2).mode).toBe(2);
  expect(saved(0, E)).toMatchObject({ point: 0, release: 50 });
  await call('edits.undo');
  expect(points()).toEqual([30, 20, 20]);
  expect(stored()).toEqual(before);
  await call('actuation.inherit', { keys: [W], fields: ['ap'] });
  expect([points(), saved(0, W).point]).toEqual([[20, 20, 20], 0]);
});

test('a profile that a key has chosen gets the next write, and an undo does not switch back', async () => {
  const { call, analog, saved, state } = await start();
  await call('actuation.setAp', { keys: [A], ap: 1 });
  analog.select(2);
  await call('actuation.setAp', { keys: [A], ap: 3 });
  expect([saved(0, A).point, saved(2, A)]).toMatchObject([10, { point: 30, kind: 4, detail: 0 }]);
  analog.select(1);
  await call('edits.undo');
  expect([saved(0, A).point, saved(2, A).point, analog.activeProfile]).toEqual([10, 0, 1]);
  analog.select(0);
  expect(await call('actuation.activeProfile')).toEqual({ profile: 0 });
  expect(state().actuation).toHaveProperty('value.ap.46.ap', 1);
  expect(JSON.stringify(state().history)).not.toContain('"kind"');
});

test('what Keywright cannot say keeps its bytes, and a shared slot is not overwritten', async () => {
  const { call, analog, elsewhere, saved, stored } = await start();
  // Slot 7 holds Ctrl + C with "up, then tap" and an unused bit. Both E and W name it.
  for (const col of ['03', '02']) elsewhere(`a915000102${col}0705053222060100000000000087`);
  const before = analog.profile(0).dks(7);
  const actions = [{ key: 0x106, points: [3, 0, 0, 0] }, NO_ACTION, NO_ACTION, NO_ACTION];
  await call('actuation.setDks', { ...dks, actuation: [0.9, 5, 3.4, 0.5], actions });
  expect([saved(0, W).detail, analog.profile(0).dks(7)]).toEqual([7, before]);
  expect(analog.profile(0).dks(saved(0, E).detail)).toEqual({ ...before, travels: [9, 5, 50, 34] });

  await call('actuation.selectProfile', { profile: 2 });
  const gamepad = stored();
  await call('actuation.clearDks', { layer: 0, ...S });
  await call('actuation.setToggle', { keys: [S], enabled: false });
  await call('actuation.setToggle', { keys: [D], enabled: true });
  await call('edits.undo');
  expect(stored()).toEqual(gamepad);
});

test('what the keyboard cannot hold is refused, and nothing is written', async () => {
  const { call, writes, keyboard } = await start();
  await call('actuation.setPair', { first: A, second: D, rule: 'last' });
  for (let key = 0; key < 20; key++) {
    await call('actuation.setDks', { ...dks, ...at(Math.floor(key / 15), key % 15) });
  }
  keyboard.clearRequests();
  const keys = [W];
  const typing = (key: number) => ({ ...dks, actions: dks.actions.with(3, { ...NO_ACTION, key }) });
  for (const [name, input, code] of [
    ['actuation.setAp', { keys, ap: 1.25 }, 'travel-unfit'],
    ['actuation.setAp', { keys, ap: 4 }, 'travel-unfit'],
    ['actuation.setAp', { keys, ap: 0 }, 'travel-unfit'],
    ['actuation.setAp', { keys, dzt: 0.2 }, 'no-dead-zones'],
    ['actuation.setAp', { keys: [at(6, 0)], ap: 1 }, 'no-analog-key'],
    ['actuation.setRt', { keys, crtEnabled: true }, 'no-continuous'],
    ['actuation.setGlobal', { rt1: 0 }, 'travel-unfit'],
    ['actuation.enableAp', { enabled: false }, 'no-ap-switch'],
    ['actuation.setDks', { ...dks, layer: 1 }, 'dks-every-layer'],
    ['actuation.setDks', { ...dks, actuation: [1, 3.05, 3, 1] }, 'travel-unfit'],
    ['actuation.setDks', typing(0x106), 'dks-keycode'],
    ['actuation.setDks', dks, 'dks-full'],
    ['actuation.setPair', { first: A, second: A, rule: 'last' }, 'pair-same-key'],
    ['actuation.setPair', { first: W, second: D, rule: 'last' }, 'pair-taken'],
    ['actuation.renameProfile', { profile: 0, name: '競'.repeat(10) }, 'analog-name-long'],
    ['actuation.selectProfile', { profile: 3 }, 'no-analog-profile'],
    ['actuation.savePreset', { name: 'x' }, 'no-presets'],
  ] as const) {
    await expect(call(name, input as never), name).rejects.toMatchObject({ code });
  }
  expect(writes()).toEqual([]);
});

test.each([
  [{ analogVersion: 2 }, 'analog-version', 'version 2'],
  [{ reportedProfileSize: 836 }, 'analog-shape', '836 bytes'],
])('firmware with %j is named and left alone', async (options, code, words) => {
  const { call, keyboard, state } = await start(smallPad(options));
  const problem = { code, message: expect.stringContaining(words) };
  expect(state().actuation).toMatchObject({ status: 'failed', problem });
  await expect(call('actuation.setAp', { keys: [at(0, 0)], ap: 1 })).rejects.toMatchObject(problem);
  await expect(call('actuation.selfCheck')).rejects.toMatchObject(problem);
  expect((await call('layout.save')).warnings).toMatchObject([{ code: 'skipped-actuation' }]);
  const others = keyboard.requests.filter(([id, sub]) => id === 0xa9 && sub !== 1 && sub !== 0x10);
  expect(others).toEqual([]);
});

test('a keyboard that is unplugged after a global write, and runs on, gets the rest', async () => {
  const rig = await start(smallPad());
  const { call, analog, keyboard } = rig;
  // Its battery keeps its memory.
  const powerOff = vi.spyOn(analog, 'powerOff').mockImplementation(() => undefined);
  const receive = keyboard.receive.bind(keyboard);
  vi.spyOn(keyboard, 'receive').mockImplementation((report) => {
    if (report[1] === 0x14 && report[7] === 1) keyboard.faults.unplugAfter(1);
    receive(report);
  });
  await expect(call('actuation.setGlobal', { ap: 1 })).rejects.toMatchObject({ code: 'unplugged' });
  expect(analog.behaviorOf(0, 0).point).toBe(20);
  await rig.replug();
  expect(analog.behaviorOf(0, 0).point).toBe(10);
  expect(analog.profile(0, 'saved').record('global').point).toBe(10);
  powerOff.mockRestore();
  keyboard.clearRequests();
  await rig.replug();
  expect(rig.writes()).toEqual([]);
});

test('a change that loses its power before the save fails, and is written again only if asked', async () => {
  const rig = await start(smallPad());
  const { call, analog, keyboard, state } = rig;
  const points = () => [0, 1].map((key) => analog.profile(0, 'saved').record(key).point);
  const receive = keyboard.receive.bind(keyboard);
  async function cutOff(keys: (typeof W)[]) {
    const cutting = vi.spyOn(keyboard, 'receive').mockImplementation((report) => {
      if (report[0] === 0xa9 && report[1] === 0x14) keyboard.faults.unplugAfter(1);
      receive(report);
    });
    await expect(call('actuation.setAp', { keys, ap: 1 })).rejects.toThrow(/unplugged/);
    cutting.mockRestore();
    await rig.replug();
    // What comes back may be another keyboard of the model.
    expect(points()).toEqual([0, 0]);
    expect(state().actuation).toHaveProperty('value.ap.0.ap', 2);
  }
  await cutOff([at(0, 0)]);
  await cutOff([at(0, 0), at(0, 1)]);
  expect(state().history).toMatchObject({ interruptedEdit: 'actuation' });
  await call('layout.resume', { way: 'finish' });
  expect(points()).toEqual([10, 10]);
});

test('files, links, snapshots and layout profiles hold all three profiles', async () => {
  const { call, stored, text } = await customised();
  const wanted = stored();
  const file = JSON.parse(text);
  expect([file.keywright.version, file.actuation]).toEqual([1, undefined]);
  for (const each of [text, `https://example.org/s${toFragment(file).fragment}`]) {
    const other = await start();
    const before = other.stored();
    await other.call('layout.load', { fileName: 'a', text: each, only: 'actuation' });
    expect([other.stored(), other.analog.activeProfile]).toEqual([wanted, 1]);
    await other.call('edits.undo');
    expect(other.stored()[1]).toEqual(before[1]);
  }
  const snapshot = await call('history.take');
  await call('profiles.save', { name: 'Games' });
  for (const bringBack of [
    () => call('history.restore', { id: snapshot!.id }),
    () => call('profiles.use', { profile: 'Games' }),
  ]) {
    await call('actuation.clearPair', { first: D, second: A });
    await call('actuation.selectProfile', { profile: 0 });
    await call('actuation.clearDks', { layer: 0, ...E });
    await bringBack();
    expect((await call('layout.save')).text).toBe(text);
    expect(stored()).toEqual(wanted);
  }
});

test('differences are in words, with a keyboard and without', async () => {
  const [{ text }, fresh] = [await customised(), await start()];
  const { changes } = await fresh.call('layout.preview', { fileName: 'a', text });
  expect(
    changes.map(({ from, to, ...place }) => `${Object(place).label}: ${from} → ${to}`),
  ).toEqual(
    expect.arrayContaining([
      'Active analog profile: 1 → 2',
      'Analog profile 1, global values: actuation point 2 mm → actuation point 1.5 mm',
      'Analog profile 1, key 2,2: global values → rapid trigger on, press travel 0.2 mm',
      'Analog profile 2, name: no name → "競技"',
      'Analog profile 2, what key 3,4 does: ordinary key → toggle key',
    ]),
  );
  const side = (each: string) => ({ ...openLayout('a', readLayoutFile('a', each)), fileName: 'a' });
  const { differences } = compareLayouts(side((await fresh.call('layout.save')).text), side(text));
  expect(differences).toHaveLength(changes.length);
  expect(differences.at(-1)?.to).toBe('A (key 3,1) and D (key 3,3): the last pressed wins');
});

test('a value of a file that the keyboard cannot hold is named, and costs only its key', async () => {
  const [{ text }, { call, saved, writes }] = [await customised(), await start()];
  const file = JSON.parse(text);
  file.keywright.analogProfiles.profiles[0].keys[0].rt1 = 0.25;
  const input = { fileName: 'a', text: JSON.stringify(file) };
  await expect(call('layout.load', input)).rejects.toThrow(/key 2,2: .* cannot hold 0\.25 mm/);
  expect(writes()).toEqual([]);
  await call('layout.load', { ...input, partial: true });
  expect([saved(0, W).press, saved(0, A).press]).toEqual([0, 2]);
});

test('the editor changes the profiles of a file', async () => {
  const { client, text } = await customised();
  const { keyboard = '' } = await client.call('files.open', { fileName: 'a.json', text });
  await untilLoaded(client, keyboard);
  await client.call('actuation.setAp', { keyboard, keys: [F], ap: 0.5 });
  const wanted = JSON.parse(text).keywright.analogProfiles;
  wanted.profiles[1].keys[0].ap = 0.5;
  const saved = JSON.parse((await client.call('layout.save', { keyboard })).text);
  expect(saved.keywright.analogProfiles).toEqual(wanted);
});

test('a move takes the profiles along by the places of keys, or says why not', async () => {
  const { text, state } = await customised();
  const { version, definition } = state().definition;
  const keys = definition.layouts.keys.map((key) => ({ ...key, col: key.col + 1 }));
  const shifted = {
    ...definition,
    vendorProductId: 0x362d0001,
    matrix: { rows: 6, cols: 16 },
    layouts: { ...definition.layouts, keys },
  };
  const other = await start({ definition: { version, definition: shifted }, keychron: {} });
  await other.call('layout.load', { fileName: 'a', text, move: true });
  const profile = other.analog.profile(1, 'saved');
  expect([profile.name(), profile.record(3 * 16 + 5).kind]).toEqual(['競技', 5]);
  expect(profile.socd(0)).toEqual({ first: 3 * 16 + 2, second: 3 * 16 + 4, type: 3 });

  const { client, id } = await connect({ keyboard: createDemo('analog') });
  const input = { keyboard: id, fileName: 'a', text, move: true };
  const { notes } = await client.call('layout.preview', input);
  expect(notes.map(({ code }) => code)).toContain('analog-other-kind');
});

test('the self-check passes unless a calibration runs, and several keys can be watched', async () => {
  useFakeClock();
  const { call, analog, client, keyboard } = await start(smallPad());
  expect(await call('actuation.selfCheck')).toEqual({ passed: true });
  analog.isCalibrating = true;
  expect(await call('actuation.selfCheck')).toEqual({ passed: false });

  const [travels, moved] = [new Set<number>(), [] as unknown[]];
  client.on('actuation.travel', ({ travelMm }) => travels.add(travelMm));
  client.on('actuation.moved', ({ keys }) => moved.push(...keys));
  await call('actuation.watch', { lease: 1, ...at(0, 0), others: [at(0, 1), at(1, 1)] });
  await elapse(100);
  keyboard.keychron!.travel(0, 0, 20);
  keyboard.keychron!.travel(1, 1, 35);
  await elapse(100);
  await settle(client.call('actuation.release', { lease: 1 }));
  expect([[...travels], moved]).toEqual([[0, 2], [{ ...at(1, 1), travelMm: 3.5 }]]);
});

test('a save that the keyboard refuses is an error, and a second try makes up for it', async () => {
  const { call, analog } = await start(smallPad());
  const answer = analog.answer.bind(analog);
  const refusing = vi
    .spyOn(analog, 'answer')
    .mockImplementation((report) => (report[1] === 0x1f ? 'refused' : answer(report)));
  const set = () => call('actuation.setAp', { keys: [at(0, 0)], ap: 1 });
  await expect(set()).rejects.toMatchObject({ code: 'analog-not-saved' });
  refusing.mockRestore();
  await set();
  expect(analog.profile(0, 'saved').record(0).point).toBe(10);
});

import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import {
  elapse,
  type RigOptions,
  settle,
  untilLoaded,
  useFakeClock,
} from '../../../tests/support/hub';
import { fullKeychron, keychronPad, keychronRequests } from '../../../tests/support/keychron-pad';
import { openPad, verdict } from '../../../tests/support/visits';

beforeEach(useFakeClock);

async function open(options: RigOptions = fullKeychron()) {
  const pad = await openPad(options);
  const call = (command: string, input?: object): Promise<any> =>
    settle(pad.client.call(command as any, { keyboard: pad.id, ...input }));
  const { settings } = pad.keyboard.keychron!;
  return {
    ...pad,
    call,
    set: (setting: string, value: number) => call('deviceSettings.set', { setting, value }),
    pair: (keys: string[], rule = 2, slot?: number) =>
      call('deviceSettings.setSnapClick', { keys, rule, slot }),
    shown: () => (pad.state().deviceSettings as any)?.value,
    stored: () => settings!.stores.map(({ saved }) => [...saved.subarray(0, 6)]),
    file: async (change: (keywright: any) => unknown = () => {}) => {
      const file = JSON.parse((await call('layout.save')).text);
      change(file.keywright);
      return { fileName: 'pad.json', text: JSON.stringify(file) };
    },
  };
}

const FACTORY = [[4, 50], [0, 0, 0, 0, 0, 0], [0x58, 2, 0x20, 0x1c], [0]];
const EDITED = [[4, 8], [2, 4, 7, 0, 0, 0], [0x58, 2, 0x84, 3], [3]];

async function edited(options?: RigOptions) {
  const pad = await open(options);
  await pad.set(' DebounceMs', 8);
  await pad.pair(['KC_A', 'KC_D']);
  await pad.set('sleepSeconds', 900);
  await pad.set('reportRateHz', 1000);
  return pad;
}

test.each([
  ['a sound keyboard', {}],
  ['one that answers twice', { replyMs: 2, quirks: { requests: { a7: 'twice' as const } } }],
])('on %s each setting is stored, undone and redone', async (_, odd) => {
  const pad = await edited({ ...fullKeychron(), ...odd });
  expect(pad.stored()).toEqual(EDITED);
  for (let left = 4; left > 0; left--) await pad.call('edits.undo');
  expect(pad.stored()).toEqual(FACTORY);
  for (let left = 4; left > 0; left--) await pad.call('edits.redo');
  await elapse(1000);
  pad.keyboard.clearRequests();
  await elapse(1000);
  expect(pad.keyboard.requests).toEqual([]);
  await settle(pad.replug());
  expect(pad.shown()).toMatchObject({ debounceMs: 8, sleepSeconds: 900, reportRateHz: 1000 });
  expect(pad.shown().snapClick[0]).toEqual({ keys: [4, 7], rule: 2 });
  expect([verdict(pad.state().history!), pad.errors()]).toEqual(['none', []]);
});

test('what the keyboard cannot hold is refused, and nothing is written', async () => {
  const pad = await edited();
  const refusals = [
    [() => pad.set('debounceMs', 256), 'outside-range'],
    [() => pad.set('debounceMs', 2.5), 'outside-range'],
    [() => pad.set('lightsOffSeconds', 4), 'outside-range'],
    [() => pad.set('sleepSeconds', 59), 'outside-range'],
    [() => pad.set('debounceMethod', 7), 'outside-choices'],
    [() => pad.set('reportRateHz', 3000), 'outside-choices'],
    [() => pad.set('snapClick', 1), 'no-such-device-setting'],
    [() => pad.pair(['KC_W', 'KC_S'], 6), 'outside-choices'],
    [() => pad.pair(['KC_W', 'MO(1)']), 'not-a-snap-key'],
    [() => pad.pair(['KC_NO', 'KC_S']), 'not-a-snap-key'],
    [() => pad.pair(['KC_W', 'KC_W']), 'same-snap-keys'],
    [() => pad.pair(['KC_D', 'KC_A']), 'snap-pair-exists'],
    [() => pad.pair(['KC_W', 'KC_S'], 1, 20), 'no-such-snap-slot'],
  ] as const;
  const before = pad.keyboard.eeprom();
  for (const [attempt, code] of refusals) await expect(attempt()).rejects.toMatchObject({ code });
  expect(pad.keyboard.eeprom()).toEqual(before);
});

test('a write that is only echoed is an error', async () => {
  const pad = await open({ ...fullKeychron(), quirks: { requests: { 'a7 0e': 'echoed' } } });
  await expect(pad.set('reportRateHz', 4000)).rejects.toMatchObject({ code: 'request-refused' });
  const deaf = await open({ ...fullKeychron(), quirks: { requests: { 'a7 09': 'echoed' } } });
  await expect(deaf.pair(['KC_A', 'KC_D'])).rejects.toMatchObject({
    code: 'device-setting-not-kept',
  });
});

test('a setting that is announced but missing is absent, and asked for once', async () => {
  const pad = await open(
    fullKeychron({ settings: ['sleep'], announces: ['debounce', 'snapClick', 'sleep'] }),
  );
  await pad.call('deviceSettings.refresh');
  expect(pad.shown()).toEqual({ lightsOffSeconds: 600, sleepSeconds: 7200 });
  expect(keychronRequests(pad.keyboard).filter((each) => each === 'a7 05')).toHaveLength(1);
  await expect(pad.pair(['KC_A', 'KC_D'])).rejects.toMatchObject({ code: 'lacks-snap-click' });
  expect(pad.errors()).toEqual([]);
});

test('firmware without any has no warning and no member in its file', async () => {
  const pad = await open(fullKeychron({ generation: 'he', settings: [] }));
  const { text, warnings } = await pad.call('layout.save');
  expect(JSON.stringify([text, warnings])).not.toMatch(/deviceSettings|keyColors/);
  await expect(pad.set('debounceMs', 5)).rejects.toMatchObject({ code: 'lacks-deviceSettings' });
});

test('a save that was cut off is made up for', async () => {
  const pad = await open({ ...fullKeychron(), quirks: { requests: { 'a7 0a': 'silent' } } });
  await expect(pad.pair(['KC_A', 'KC_D'])).rejects.toMatchObject({ code: 'not-handled' });
  expect(pad.stored()).toEqual(FACTORY);
  pad.keyboard.odd.quirks = {};
  await settle(pad.hub.devices.get(pad.id).restart());
  await settle(pad.loaded());
  expect(pad.stored()[1]).toEqual(EDITED[1]);
});

test('the news of a rate change or a factory reset has the keyboard read again', async () => {
  const pad = await edited();
  pad.keyboard.keychron!.changeRateByKeys(1);
  await elapse(1000);
  expect([pad.shown().reportRateHz, verdict(pad.state().history!)]).toEqual([4000, 'none']);
  await settle(pad.setKey(0, 0, 'KC_B'));
  pad.keyboard.keychron!.factoryResetByKeys();
  await elapse(1000);
  expect([pad.shown().debounceMs, pad.state().keymap![0]![0]]).toEqual([50, 0]);
  await settle(pad.restore(pad.state().history!.recovery!.id));
  expect(pad.stored().slice(0, 3)).toEqual(EDITED.slice(0, 3));
});

test('a file carries them, and its differences are in words', async () => {
  const file = await (await edited()).file();
  const pad = await open();
  const { changes } = await settle(pad.preview(file));
  expect(changes.map((each: any) => `${each.label}: ${each.from} > ${each.to}`)).toEqual([
    'Debounce time: 50 ms > 8 ms',
    'Sleep after: 120 min > 15 min',
    'Report rate: 8000 Hz > 1000 Hz',
    'Snap click pair 1: not used > A and D: last pressed wins, other resumes',
  ]);
  await pad.call('layout.load', { ...file, only: 'lighting' });
  expect(pad.stored()).toEqual(FACTORY);
  await pad.call('layout.load', { ...file, only: 'keyboard settings' });
  expect(pad.stored()).toEqual(EDITED);
  await pad.call('edits.undo');
  expect(pad.stored()).toEqual(FACTORY);
});

test('a file with a value that cannot be held is refused; what is absent is named', async () => {
  const source = await edited();
  const bad = await source.file(({ deviceSettings }) => (deviceSettings.sleepSeconds = 1));
  const pad = await open();
  await expect(settle(pad.load(bad))).rejects.toMatchObject({ code: 'incomplete' });
  expect(pad.stored()).toEqual(FACTORY);
  const lesser = await open(fullKeychron({ settings: ['sleep'] }));
  const { notes, changes } = await settle(lesser.preview(await source.file()));
  expect(changes).toHaveLength(1);
  expect(notes.map(({ cause }) => cause?.message)).toContain('Snap click pair 1');
});

test('they and the key colours follow a layout profile, and move to another model', async () => {
  const pad = await open();
  await pad.call('profiles.save', { name: 'Work' });
  await pad.set('debounceMs', 8);
  await pad.call('keyColors.paint', { keys: [{ row: 1, col: 1 }], color: [85, 255] });
  const file = await pad.file();
  await pad.call('profiles.use', { profile: 'Work', force: true });
  expect(pad.stored()).toEqual(FACTORY);
  expect(pad.keyboard.keychron!.colors!.colorAt(1, 1, 'saved')).toEqual([0x2b, 255, 255]);

  const other = await open({ ...fullKeychron(), definition: keychronPad({ productId: '0x0F02' }) });
  await other.call('layout.load', { ...file, move: true });
  expect(other.stored()[0]).toEqual([4, 8]);
  expect(other.keyboard.keychron!.colors!.colorAt(1, 1, 'saved')).toEqual([85, 255, 255]);
});

test('an opened file can have them edited, and keeps all else', async () => {
  // Opening a file loads a module, which takes real time.
  vi.useRealTimers();
  const pad = await edited();
  const file = await pad.file();
  const { keyboard } = await settle(pad.client.call('files.open', file));
  await settle(untilLoaded(pad.client, keyboard!));
  await pad.call('deviceSettings.set', { keyboard, setting: 'debounceMs', value: 12 });
  await pad.call('keyColors.paint', { keyboard, keys: [{ row: 2, col: 2 }], color: [1, 2, 3] });
  const { keywright } = JSON.parse(file.text);
  keywright.deviceSettings.debounceMs = 12;
  keywright.keyColors.colors['2,2'] = [1, 2, 3];
  const saved = JSON.parse((await pad.call('layout.save', { keyboard })).text).keywright;
  expect([saved.deviceSettings, saved.keyColors]).toEqual([
    keywright.deviceSettings,
    keywright.keyColors,
  ]);
});

test('a file of this release loads whole', async () => {
  const text = readFileSync('tests/fixtures/version-1-keychron-settings.layout.json', 'utf8');
  const pad = await open();
  await settle(pad.load({ fileName: 'pad.json', text }));
  expect(pad.stored()).toEqual(EDITED);
  expect(pad.keyboard.keychron!.colors!.colorAt(1, 1, 'saved')).toEqual([170, 255, 128]);
});

test('a first write whose replies a radio loses is not taken for a feature that is lacking', async () => {
  const pad = await open();
  const { keyboard } = pad;
  const receive = keyboard.receive.bind(keyboard);
  let losses = 4;
  keyboard.receive = (report) => {
    if (report[0] === 0xa7 && report[1] === 0x06 && losses-- > 0) keyboard.faults.drop();
    receive(report);
  };
  await pad.set('debounceMs', 8);
  expect([pad.stored()[0], pad.shown().debounceMs]).toEqual([[4, 8], 8]);
});

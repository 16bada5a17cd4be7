import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { vialPad } from '../../../tests/support/entries';

const FIXTURE = new URL('../../../tests/fixtures/version-1-vial.layout.json', import.meta.url);
const stored = { fileName: 'vial.json', text: readFileSync(FIXTURE, 'utf8') };

/** The stored file, with some of Keywright's members replaced. */
function edited(members: object) {
  const file = JSON.parse(stored.text);
  return {
    ...stored,
    text: JSON.stringify({ ...file, keywright: { ...file.keywright, ...members } }),
  };
}

test('the stored file with entries loads whole, and a second time writes nothing', async () => {
  const pad = await vialPad();
  expect((await pad.load(stored)).notes).toEqual([]);
  expect(pad.record('tapDances', 1)).toEqual([0x29, 0xe0, 0x021e, 0x5221, 275]);
  expect([pad.keyAt(0, 2), pad.combo(0), pad.combo(2)]).toEqual([
    'TD(1)',
    'KC_J KC_K KC_ESC',
    'KC_J KC_K KC_A TG(2)',
  ]);
  const { entries } = pad.keyboard.vial!;
  expect(entries.record('keyOverrides', 0)).toEqual([
    0x2a, 0, 0x4c, 0, 3, 0, 0x22, 0x11, 0x22, 0x87,
  ]);
  expect(entries.record('altRepeatKeys', 0)).toEqual([0x1d, 1, 0x1c, 1, 0x22, 0x0e]);
  expect(JSON.parse((await pad.save()).text).keywright).toMatchObject(
    JSON.parse(stored.text).keywright,
  );
  expect(pad.entryWrites()).toBe(5);
  expect((await pad.load(stored)).changeCount).toBe(0);
});

test("a preview has the file's tap dances for its keycaps, and lists each entry", async () => {
  const { tapDances, changes } = await (await vialPad()).preview(stored);
  expect(tapDances?.[1]).toMatchObject({ tap: 0x29, termMs: 275 });
  expect(changes.filter((change) => 'index' in change).map(({ part }) => part)).toEqual([
    'tapDances',
    'combos',
    'combos',
    'keyOverrides',
    'altRepeatKeys',
  ]);
});

test('edits are in history, and come back after a wipe', async () => {
  const pad = await vialPad();
  const key = { layer: 0, row: 0, col: 2 };
  await pad.client.call('tapDances.add', { ...pad.target, key, hold: 'MO(1)' });
  await pad.client.call('combos.add', { ...pad.target, keys: ['KC_J', 'KC_K'], output: 'KC_ESC' });
  const before = pad.keyboard.eeprom();
  await pad.unplug();
  pad.keyboard.wipe();
  const { history } = await pad.replug();
  expect(history?.looksWiped).toBe(true);
  await pad.restore(history!.recovery!.id);
  expect(pad.keyboard.eeprom()).toEqual(before);
});

test.each(['finish', 'undo'] as const)(
  'a load that is cut off among the entries: %s',
  async (way) => {
    const [pad, whole] = [await vialPad(), await vialPad()];
    if (way === 'finish') await whole.load(stored);
    const receive = pad.keyboard.receive.bind(pad.keyboard);
    pad.keyboard.receive = (report) => {
      if (pad.entryWrites() === 2) pad.keyboard.faults.unplugAfter(1);
      receive(report);
    };
    await expect(pad.load(stored)).rejects.toMatchObject({ code: 'load-interrupted' });
    pad.keyboard.receive = receive;
    await pad.replug();
    await pad.client.call('layout.resume', { ...pad.target, way });
    expect(pad.keyboard.eeprom()).toEqual(whole.keyboard.eeprom());
  },
);

test('keycodes keep their meaning from protocol 6 to 5, and back', async () => {
  const [old, first, second] = [await vialPad({ protocol: 5 }), await vialPad(), await vialPad()];
  await first.load(stored);
  await old.load(stored, true);
  expect(old.record('tapDances', 1)).toEqual([0x29, 0xe0, 0x021e, 0x5101, 275]);
  expect(old.record('combos', 2)[4]).toBe(0x5302);
  await second.load(await old.save(), true);
  for (const kind of ['tapDances', 'combos'] as const) {
    for (const index of [0, 1, 2]) {
      expect(second.record(kind, index)).toEqual(first.record(kind, index));
    }
  }
});

test('with fewer slots, combos close up, and what still has no place is named', async () => {
  const roomy = await vialPad({ combos: 2 });
  await roomy.load(stored);
  expect([roomy.combo(0), roomy.combo(1)]).toEqual(['KC_J KC_K KC_ESC', 'KC_J KC_K KC_A TG(2)']);

  const pad = await vialPad({ tapDances: 1, combos: 1 });
  const before = pad.keyboard.eeprom();
  await expect(pad.load(stored)).rejects.toThrow('tap dance 1');
  expect(pad.keyboard.eeprom()).toEqual(before);
  expect((await pad.load(stored, true)).notes).toMatchObject([
    { code: 'surplus-tapDances', params: { index: 1 } },
    { code: 'surplus-combos', params: { index: 2 } },
  ]);
  expect(pad.combo(0)).toBe('KC_J KC_K KC_ESC');
});

test('with more slots, those after the end of the file stay, and that is said', async () => {
  const pad = await vialPad({ combos: 5 });
  await pad.client.call('combos.set', { ...pad.target, index: 4, keys: [4, 5], output: 6 });
  expect((await pad.load(stored)).notes).toMatchObject([{ code: 'stay-combos' }]);
  expect(pad.combo(4)).toBe('KC_A KC_B KC_C');
});

test('keycodes may be typed in any case, with spaces', async () => {
  const pad = await vialPad();
  await pad.load(edited({ combos: [{ output: ' lctl( kc_c ) ', key2: 'kc_k', key1: '0x0D' }] }));
  expect(pad.combo(0)).toBe('KC_J KC_K C(KC_C)');
});

test.each([
  [{ tap: 'KC_WAT' }, 'KC_WAT'],
  [{ tap: 'KC_A', termMs: 70_000 }, 'termMs'],
  [{ tap: 'KC_A', termMs: -1 }, 'termMs'],
  [{ tap: 4 }, 'tap'],
  [{ tapp: 'KC_A' }, 'tapp'],
  [null, 'tapDances[0]'],
])('the tap dance %j is refused, and "Load anyway" leaves out only it', async (bad, named) => {
  const pad = await vialPad();
  const file = edited({ tapDances: [bad, { tap: 'KC_B' }] });
  await expect(pad.load(file)).rejects.toThrow(named);
  expect(pad.entryWrites()).toBe(0);
  await pad.load(file, true);
  expect([0, 1].map((index) => pad.record('tapDances', index)[0])).toEqual([0, 5]);
});

test('a key with a tap dance is saved and exported without a warning about VIA', async () => {
  const pad = await vialPad();
  await pad.setKey(0, 0, 'TD(0)');
  const { id } = await pad.take();
  for (const file of [await pad.save(), await pad.client.call('history.export', { id })]) {
    expect(file).toMatchObject({ text: expect.stringContaining('"0x5700"'), warnings: [] });
  }
});

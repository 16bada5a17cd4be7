import { describe, expect, test } from 'vitest';
import { handOverDrafts } from '../../protocol/client/hand-over-drafts';
import { handOver } from '../../protocol/features/handover/hand-over';
import { MemoryStore } from '../../protocol/hub/memory-store';
import { layerOf, viaFile } from '../support/backups';
import { fixtureSource, type RigOptions, virtualKeyboard } from '../support/hub';
import { before } from '../support/mortal-hub';
import { openPad as open, type Pad, reflash, restoreOffered } from '../support/visits';

const move = (page: Pad, daemon: Pad) =>
  handOver(page.store, (batch) => daemon.client.call('history.import', batch));
const macrosOf = ({ keyboard }: Pad) =>
  String.fromCharCode(...keyboard.macroBuffer()).split('\0', 2);
const noticesOf = (pad: Pad) => pad.state().notices.map(({ code }) => code);

async function withCutOffSave(options?: RigOptions): Promise<Pad> {
  const pad = await open(options);
  await pad.setMacro(0, 'a'.repeat(60));
  await pad.setMacro(1, 'second');
  before(pad.keyboard, [0x0f, 0, 0], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.setMacro(0, 'b')).rejects.toThrow('unplugged');
  return pad;
}

test("the daemon finishes a page's macro save, on a keyboard that it knows by serial number", async () => {
  const page = await withCutOffSave();
  const daemon = await open({ serialNumber: 'A17', eeprom: page.keyboard.eeprom() });
  await expect(handOver(page.store, () => Promise.reject(new Error('gone')))).rejects.toThrow();
  await move(page, daemon);
  expect([macrosOf(daemon), noticesOf(daemon)]).toEqual([['b', 'second'], ['macro-save-finished']]);
  for (const { store } of [page, daemon]) expect(await store.list('macro-journals')).toEqual([]);
});

test("a page names the daemon's copy of a save, which outlasts a repair", async () => {
  const daemon = await withCutOffSave();
  const page = await open({ keyboard: daemon.keyboard });
  await expect(page.setMacro(0, 'c')).rejects.toThrow('or the browser that was saving');
  await page.client.call('macros.repair', { keyboard: page.id });
  await page.hub.stop();
  await daemon.replug();
  expect(noticesOf(daemon)).toEqual(['macro-save-waiting']);
  await daemon.client.call('macros.recover', { keyboard: daemon.id, choice: 'undo' });
  expect(macrosOf(daemon)).toEqual(['a'.repeat(60), 'second']);
});

test('a journal that reaches past the macro buffer is not written', async () => {
  const page = await withCutOffSave();
  const daemon = await open({ eeprom: page.keyboard.eeprom() });
  const found = daemon.keyboard.eeprom();
  await handOver(page.store, ({ macroSaves, ...rest }) => {
    const tooLong = macroSaves?.map((save) => ({
      ...save,
      before: save.before.padEnd(20_000, '0'),
      after: save.after.padEnd(20_000, '0'),
    }));
    return daemon.client.call('history.import', { ...rest, macroSaves: tooLong });
  });
  expect([daemon.keyboard.eeprom(), noticesOf(daemon)]).toEqual([found, ['macro-save-waiting']]);
});

test("a page's cut-off load does not replace the daemon's own", async () => {
  const [page, daemon] = [await open(), await open()];
  for (const [pad, keycode] of [[page, 'KC_A'] as const, [daemon, 'KC_B'] as const]) {
    before(pad.keyboard, [0x05], () => pad.keyboard.faults.unplugAfter(1));
    const file = viaFile({ layers: [layerOf(keycode), layerOf(keycode)] });
    await expect(pad.load({ ...file, fileName: keycode })).rejects.toThrow('cut off');
  }
  await move(page, daemon);
  expect((await daemon.replug()).history?.interruptedLoad).toBe('KC_B');
  const moved = await open({ store: daemon.store, keyboard: page.keyboard });
  expect(moved.state().history?.interruptedLoad).toBe('KC_A');
});

test('presets move to the daemon, and one whose name is taken gets a number', async () => {
  const config = { actuation: true };
  const [page, daemon] = [await open({ config }), await open({ config })];
  const save = ({ client, id }: Pad, name: string) =>
    client.call('actuation.savePreset', { keyboard: id, name });
  const keys = [{ row: 0, col: 0 }];
  for (const pad of [page, daemon]) await save(pad, 'Stock');
  await page.client.call('actuation.setAp', { keyboard: page.id, keys, ap: 1 });
  for (const pad of [page, daemon]) await save(pad, '速い');
  await move(page, daemon);
  const { names } = await daemon.client.call('actuation.presets', { keyboard: daemon.id });
  expect(names.sort()).toEqual(['Stock', '速い', '速い (2)']);
  await daemon.client.call('actuation.applyPreset', { keyboard: daemon.id, name: '速い (2)' });
  expect(daemon.keyboard.eeprom()).toEqual(page.keyboard.eeprom());
});

test("a draft is copied to the daemon once, and never over the daemon's own", async () => {
  const [page, daemon] = [await open(), await open()];
  const add = ({ client }: Pad, name: string, productId: string) =>
    client.call('definitions.addDraft', {
      fileName: `${name}.json`,
      text: fixtureSource({ name, productId }),
    });
  const draftsOf = async ({ client }: Pad) => client.call('definitions.listDrafts', {});
  const namesOf = async (pad: Pad) => (await draftsOf(pad)).map(({ fileName }) => fileName);
  await add(page, 'New', '0x0001');
  await add(page, 'Rival', '0x0002');
  await add(daemon, 'Own', '0x0002');
  await expect(handOverDrafts(page.store, daemon.client)).rejects.toThrow('Rival.json');
  expect(await namesOf(daemon)).toEqual(['New.json', 'Own.json']);
  expect(await namesOf(page)).toEqual(['New.json', 'Rival.json']);
  expect((await draftsOf(daemon))[0]!.definition).toEqual((await draftsOf(page))[0]!.definition);

  const first = { version: 'v3', vendorProductId: 0x4b570001 } as const;
  await daemon.client.call('definitions.removeDraft', first);
  await handOverDrafts(page.store, daemon.client);
  expect(await namesOf(daemon)).toEqual(['Own.json']);
  await add(page, 'Again', '0x0001');
  await handOverDrafts(page.store, daemon.client);
  expect(await namesOf(daemon)).toEqual(['Again.json', 'Own.json']);
});

describe("a page's edits", () => {
  const mine = viaFile({ layers: [layerOf('KC_A', 'KC_B', 'KC_C', 'KC_D')], macros: ['mine'] });

  /** The daemon has seen the keyboard, and a page has then had it to itself. */
  async function afterPage(work: (page: Pad) => Promise<unknown>) {
    const store = new MemoryStore();
    const serialNumber = 'A1B2';
    const first = await open({ store, serialNumber });
    await first.setKey(3, 0, 'KC_Z');
    await first.hub.stop();
    const page = await open({ eeprom: first.keyboard.eeprom() });
    await work(page);
    await page.hub.stop();
    const keyboard = virtualKeyboard({ serialNumber, eeprom: page.keyboard.eeprom() });
    return { page, daemon: await open({ store, keyboard }) };
  }

  test('move to the daemon once, and are not taken for a reflash', async () => {
    const { page, daemon } = await afterPage((pad) => pad.load(mine));
    expect(daemon.state().history?.recovery).toBeDefined();
    const count = (await page.store.list('snapshots')).length + (await daemon.list()).length;
    // The answer to the first snapshots is lost, so the page sends them again.
    const cutOff = handOver(page.store, async (batch) => {
      await daemon.client.call('history.import', batch);
      if (batch.snapshots.length > 0) throw new Error('gone');
    });
    await expect(cutOff).rejects.toThrow('gone');
    await move(page, daemon);
    expect(await daemon.list()).toHaveLength(count);
    expect(await page.store.list('snapshots')).toEqual([]);
    expect(daemon.state().history?.recovery).toBeUndefined();
  });

  test('are what is offered when the keyboard is reflashed before the daemon sees it', async () => {
    const store = new MemoryStore();
    const daemon = await open({ store });
    await daemon.unplug();
    const page = await open();
    await page.load(mine);
    await page.hub.stop();
    await move(page, daemon);
    await daemon.replug();
    await restoreOffered(daemon);
    expect(daemon.keyboard.eeprom()).toEqual(page.keyboard.eeprom());
  });

  test('do not hide a reflash that came before them', async () => {
    const daemon = await open();
    await daemon.load(mine);
    const held = daemon.keyboard.eeprom();
    await daemon.unplug();
    reflash(daemon.keyboard);
    const page = await open({ keyboard: daemon.keyboard });
    await page.setKey(0, 0, 'KC_Z');
    await page.hub.stop();
    await daemon.replug();
    await move(page, daemon);
    await restoreOffered(daemon);
    expect(daemon.keyboard.eeprom()).toEqual(held);
  });
});

test.each([undefined, 'A17'])(
  'names and the Mac/Windows choice reach a daemon that sees the serial number %s, once',
  async (serialNumber) => {
    const page = await open();
    const bases = { mac: 0, windows: 2 };
    await page.setKey(0, 0, 'KC_A');
    await page.client.call('keyboards.rename', { keyboard: page.id, name: 'Office' });
    await page.client.call('systems.choose', { keyboard: page.id, bases });
    await page.client.call('names.set', {
      keyboard: page.id,
      kind: 'layers',
      index: 1,
      name: 'Nav',
    });
    const daemon = await open({ serialNumber, eeprom: page.keyboard.eeprom() });
    await move(page, daemon);
    const expected = { label: { name: 'Office' }, systems: { bases, isChosen: true } };
    expect(daemon.state()).toMatchObject(expected);
    expect(await daemon.replug()).toMatchObject(expected);
    expect(daemon.state().names?.layers[1]).toBe('Nav');

    await daemon.client.call('keyboards.rename', { keyboard: daemon.id, name: 'Home' });
    await daemon.client.call('systems.choose', { keyboard: daemon.id, bases: 'none' });
    await move(page, daemon);
    expect([daemon.state().label?.name, daemon.state().systems?.bases]).toEqual([
      'Home',
      undefined,
    ]);
  },
);

import { cpSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../daemon/store/database';
import { driver, layerOf, viaFile } from '../support/backups';
import { cleanUp, tempFolder } from '../support/cli';
import { filesWith } from '../support/database-faults';
import { connect } from '../support/hub';
import { before } from '../support/mortal-hub';
import { elsewhere, macrosOn, openPad } from '../support/visits';

afterAll(cleanUp);

/** Long enough to spill over a page of the database. */
const SECRET = 'hunter2'.repeat(400);

async function padOnDisk() {
  const folder = tempFolder();
  const database = await openDatabase(folder);
  onTestFinished(() => database.close());
  const pad = driver(await connect({ store: database.store, macroBufferSize: 3000 }));
  await pad.client.call('history.chooseMacros', { choice: 'omit' });
  expect(filesWith(folder, 'Test Pad')).not.toEqual([]);
  return { ...pad, folder, traces: () => filesWith(folder, 'hunter2') };
}

type Pad = Awaited<ReturnType<typeof padOnDisk>>;

test('saves and loads leave macros in no file of a user who has opted out', async () => {
  const pad = await padOnDisk();
  for (const length of [7, 300, SECRET.length, 40, 900]) {
    await pad.setMacro(0, SECRET.slice(0, length));
    expect(pad.traces()).toEqual([]);
    await pad.load(
      viaFile({ layers: [layerOf(`0x${length}`)], macros: ['', 'hunter2'] }),
      false,
      true,
    );
    expect(pad.traces()).toEqual([]);
  }
});

test.each<[string, (pad: Pad) => Promise<unknown>]>([
  ['finished', ({ client, id }) => client.call('layout.resume', { keyboard: id, way: 'finish' })],
  ['undone', ({ client, id }) => client.call('layout.resume', { keyboard: id, way: 'undo' })],
  [
    'dismissed',
    ({ client, id }) => client.call('history.dismiss', { keyboard: id, offer: 'interruptedLoad' }),
  ],
  ['replaced by another', (pad) => pad.load(viaFile())],
])('the macros of a cut-off load are in no file, before or after it is %s', async (_, end) => {
  const pad = await padOnDisk();
  before(pad.keyboard, [0x05], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.load(viaFile({ macros: [SECRET] }))).rejects.toThrow('cut off');
  await pad.replug();
  expect(pad.state().history?.interruptedLoad).toBe('pad.json');
  expect(pad.traces()).toEqual([]);
  await end(pad);
  expect(pad.traces()).toEqual([]);
});

test('a journal that was deleted just before a kill is in no file after the next start', async () => {
  const [folder, left] = [tempFolder(), tempFolder()];
  const killed = await openDatabase(folder);
  onTestFinished(() => killed.close());
  const journal = { collection: 'macro-journals', key: 'pad/1' } as const;
  await killed.store.write([{ ...journal, value: SECRET }]);
  await killed.store.write([{ ...journal, value: undefined }]);
  cpSync(folder, left, { recursive: true });
  expect(filesWith(left, 'hunter2')).not.toEqual([]);
  const database = await openDatabase(left);
  onTestFinished(() => database.close());
  expect(filesWith(left, 'hunter2')).toEqual([]);
});

test('a save survives an unplug at any report of the connection that finishes it', async () => {
  const [text, board] = ['a'.repeat(40), { macroCount: 2, macroBufferSize: 64, layers: 1 }];
  for (let reports = 1, isCutOff = true; isCutOff; reports++) {
    const pad = driver(await connect(board));
    before(pad.keyboard, [0x0f, 0, 0], () => pad.keyboard.faults.unplugAfter(1));
    await expect(pad.setMacro(0, text)).rejects.toThrow('unplugged');
    await pad.unplug();
    pad.keyboard.faults.unplugAfter(reports);
    pad.adapter.plug(pad.keyboard);
    isCutOff = await new Promise<boolean>((resolve) => {
      pad.keyboard.listen({ report: () => undefined, lost: () => resolve(true) });
      void pad.client
        .until(
          ({ keyboards: { [pad.id]: state } }) =>
            (state?.status === 'ready' && state.isLoaded) || undefined,
        )
        .then(
          () => resolve(false),
          () => undefined,
        );
    });
    pad.keyboard.faults.clear();
    expect((await pad.replug()).macros, `report ${reports}`).toMatchObject({
      value: { isDamaged: false, macros: [{ script: text }, { script: '' }] },
    });
    expect(pad.state().notices.map(({ code }) => code)).not.toContain('macro-save-waiting');
    await pad.hub.stop();
  }
});

const PASSWORD = 'hunter2'.repeat(9);

async function padWithPassword(macroBufferSize = 128, password = PASSWORD) {
  const pad = await openPad({ macroCount: 3, macroBufferSize, layers: 1 });
  await pad.client.call('history.setPrivate', { keyboard: pad.id, index: 1, isPrivate: true });
  const written: unknown[] = [];
  const write = pad.store.write.bind(pad.store);
  pad.store.write = (writes, options) => (written.push(writes), write(writes, options));
  await pad.setMacro(1, password);
  const wasWritten = () => /hunter2|68 ?75 ?6e ?74 ?65 ?72 ?32/.test(JSON.stringify(written));
  return { ...pad, wasWritten };
}

test('a private macro is never stored, and outlasts a cut-off at any report of another save', async () => {
  const outcomes = new Set<string | undefined>();
  for (let reports = 1, isCutOff = true; isCutOff; reports++) {
    const pad = await padWithPassword();
    pad.keyboard.faults.unplugAfter(reports);
    isCutOff = await pad.setMacro(0, 'moved').then(
      () => false,
      () => true,
    );
    await pad.hub.stop();
    // Another hub has only the store and the keyboard to go by.
    const next = await openPad({
      ...{ macroCount: 3, macroBufferSize: 128, layers: 1 },
      ...{ store: pad.store, eeprom: pad.keyboard.eeprom() },
    });
    const [first, second] = macrosOn(next.keyboard);
    outcomes.add(first);
    expect([second, pad.wasWritten()], `report ${reports}`).toEqual([PASSWORD, false]);
    expect(next.state().macros).toMatchObject({ value: { isDamaged: false } });
    expect(await pad.store.list('macro-journals')).toEqual([]);
    await next.hub.stop();
  }
  expect([...outcomes]).toEqual(['', 'moved']);
});

test.each([
  ['fills the buffer', '', 'moved'],
  ['empties some of a full buffer', 'moved', ''],
])('a private macro outlasts a cut-off at any report of a save that %s', async (_, old, wanted) => {
  const board = { macroCount: 3, macroBufferSize: PASSWORD.length + 'moved'.length + 3, layers: 1 };
  const outcomes = new Set<string | undefined>();
  for (let reports = 1, isCutOff = true; isCutOff; reports++) {
    const pad = await padWithPassword(board.macroBufferSize);
    await pad.setMacro(0, old);
    pad.keyboard.faults.unplugAfter(reports);
    isCutOff = await pad.setMacro(0, wanted).then(
      () => false,
      () => true,
    );
    await pad.hub.stop();
    const next = await openPad({ ...board, store: pad.store, eeprom: pad.keyboard.eeprom() });
    const [first, ...rest] = macrosOn(next.keyboard);
    outcomes.add(first);
    expect([rest, pad.wasWritten()], `report ${reports}`).toEqual([[PASSWORD, ''], false]);
    expect(next.state().macros).toMatchObject({ value: { isDamaged: false } });
    expect(next.state().notices.map(({ code }) => code)).not.toContain('macro-save-waiting');
    await next.hub.stop();
  }
  expect([...outcomes]).toEqual([old, wanted]);
});

test('a private macro in a buffer that is smaller than a key is saved, and never stored', async () => {
  const pad = await padWithPassword(12, 'hunter2');
  expect([macrosOn(pad.keyboard), pad.wasWritten()]).toEqual([['', 'hunter2', ''], false]);
});

test('the key of a sealed journal goes with it, and a twin is not asked', async () => {
  const pad = await padWithPassword();
  const spare = () => [...pad.keyboard.macroBuffer().slice(-17, -1)].some(Boolean);
  expect(spare()).toBe(false);
  before(pad.keyboard, [0x0f, 0, 0], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.setMacro(0, 'moved')).rejects.toThrow('unplugged');
  expect(spare()).toBe(true);
  const twin = await openPad({ store: pad.store, macroCount: 3, macroBufferSize: 128, layers: 1 });
  expect(twin.state().notices).toEqual([]);
  await pad.replug();
  expect([macrosOn(pad.keyboard, 2), spare()]).toEqual([['moved', PASSWORD], false]);
});

test('undoing a cut-off load that has moved a private macro does not erase it', async () => {
  const pad = await padWithPassword();
  const file = viaFile({ layers: [layerOf('KC_A')], macros: ['new', '', PASSWORD] });
  before(pad.keyboard, [0x0f, 0, 0], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.load(file)).rejects.toThrow('cut off');
  expect(pad.wasWritten()).toBe(false);
  await pad.replug();
  const { notes } = await pad.client.call('layout.resume', { keyboard: pad.id, way: 'undo' });
  expect(macrosOn(pad.keyboard)).toEqual(['', '', PASSWORD]);
  expect(notes[0]?.code).toBe('resumed-without-macros');
});

test('a repair by a hub with another store leaves the key of a sealed journal alone', async () => {
  const pad = await padWithPassword();
  before(pad.keyboard, [0x0f, 0, 0], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.setMacro(0, 'moved')).rejects.toThrow('unplugged');
  const page = await openPad({ keyboard: pad.keyboard });
  await page.client.call('history.chooseMacros', { choice: 'omit' });
  await page.client.call('macros.repair', { keyboard: page.id });
  await page.hub.stop();
  await pad.replug();
  await pad.client.call('macros.recover', { keyboard: pad.id, choice: 'undo' });
  expect(macrosOn(pad.keyboard, 2)).toEqual(['', PASSWORD]);
});

test('a sealed journal of the first format is finished', async () => {
  const pad = await openPad({ macroCount: 2, macroBufferSize: 64, layers: 1 });
  await pad.setMacro(0, 'old');
  const sealed = '0707070707070707070707076b5f812aaf1fca2ec131cb1655b6f98fd01f51de4ac9f6bacb22';
  const value = { startedAt: '2026-12-25T06:58:16.620Z', firmware: '2/64/12/true', count: 2 };
  const key = `4b57:0f01/${value.startedAt}/a`;
  await pad.store.write([
    { collection: 'macro-journals', key, value: { ...value, before: '', after: '', sealed } },
  ]);
  // The key, and the marker behind it.
  elsewhere(pad.keyboard, '0f 00 2f 11 01 02 03 04 05 06 07 08 09 0a 0b 0c 0d 0e 0f 10 ff');
  await pad.replug();
  expect(macrosOn(pad.keyboard, 2)).toEqual(['new', '']);
});

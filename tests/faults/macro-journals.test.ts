import { cpSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../daemon/store/database';
import { driver, layerOf, viaFile } from '../support/backups';
import { cleanUp, tempFolder } from '../support/cli';
import { filesWith } from '../support/database-faults';
import { connect } from '../support/hub';
import { before } from '../support/mortal-hub';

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
])('the macros of a cut-off load are in no file once it is %s', async (_, end) => {
  const pad = await padOnDisk();
  before(pad.keyboard, [0x05], () => pad.keyboard.faults.unplugAfter(1));
  await expect(pad.load(viaFile({ macros: [SECRET] }))).rejects.toThrow('cut off');
  await pad.replug();
  expect(pad.traces()).not.toEqual([]);
  await end(pad);
  expect(pad.traces()).toEqual([]);
});

test('a journal that was deleted just before a kill is in no file after the next start', async () => {
  const pad = await padOnDisk();
  const left = tempFolder();
  pad.store.scrub = async () => cpSync(pad.folder, left, { recursive: true });
  await pad.setMacro(0, 'hunter2');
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

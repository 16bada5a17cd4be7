import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/cli';
import { failure, PAD, printed, virtualPad, writeJson } from './fixtures';

const SILENT = { code: 0, stdout: '', stderr: '' };

test('snapshots are compared, named, exported and deleted, and an offer is dismissed', async () => {
  const { pad, run } = setUp();
  const json = async (...command: string[]) => JSON.parse((await run(...command, '--json')).stdout);
  await run('set', '0', '0,1', 'KC_Q');
  const [edited, found] = await json('history');

  expect((await json('history', 'diff', found.id, edited.id)).changes).toMatchObject([
    { part: 'keys', layer: 0, row: 0, col: 1, from: 'KC_NO', to: 'KC_Q' },
  ]);
  const file = join(tempFolder(), 'out.json');
  expect(await run('history', 'export', edited.id, file)).toMatchObject({ code: 0, stdout: '' });
  expect(JSON.parse(readFileSync(file, 'utf8')).layers[0][1]).toBe('KC_Q');
  expect(await run('history', 'name', edited.id, '日本語')).toEqual(SILENT);

  rmSync(pad.state);
  expect((await run('history')).stderr).toContain('history --dismiss');
  await run('history', '--dismiss');
  expect((await run('history')).stderr).toBe('');

  expect((await json('history')).at(1)).toMatchObject({ id: edited.id, name: '日本語' });
  expect(await run('history', 'delete', edited.id)).toEqual(SILENT);
  expect(await run('restore', edited.id)).toEqual(failure(1, 'no snapshot'));
});

test('of two keyboards with an offer, only the one that is named loses it', async () => {
  const { pad, run } = setUp();
  const other = virtualPad({ layers: 1 }, { ...PAD, name: 'Other Pad', productId: '0x7E58' });
  await run('set', '0', '0,1', 'KC_Q');
  const both = (...command: string[]) => run(...command, ...other.args);
  await both('set', '0', '0,1', 'KC_Q', '--device', '4b57:7e58');
  for (const { state } of [pad, other]) rmSync(state);

  expect(await both('history', '--dismiss')).toEqual(failure(1, /--device: 4b57:7e5., 4b57:7e5./));
  await both('history', '--dismiss', '--device', '4b57:7e57');
  expect((await both('history')).stderr).toMatch(/^\w+: Other Pad [^\n]*\n$/);
});

function setUp() {
  const [pad, dataDir] = [virtualPad({ layers: 1 }), tempFolder()];
  const run = (...command: string[]) => pad.run(...command, '--data-dir', dataDir);
  const history = async (): Promise<any[]> => JSON.parse((await run('history')).stdout);
  return { pad, run, history };
}

const emptyMacros = () =>
  writeJson(tempFolder(), 'via.json', {
    name: 'Test Pad',
    vendorProductId: 0x4b577e57,
    macros: ['', ''],
    layers: [['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_E', 'KC_F']],
  });

test('a macro that a load empties comes back, and the user is told once that it is stored', async () => {
  const { run, history } = setUp();
  expect((await run('macro', 'set', '0', 'hello')).stderr).toMatch(/^note: .*unencrypted.*omit/);
  expect(await run('load', emptyMacros())).toMatchObject({ code: 0, stderr: '' });
  const { id } = (await history()).find(({ reason }) => reason === 'load');
  await run('restore', id);
  expect(await run('macro', 'get', '0')).toEqual(printed('hello'));
  expect((await run('restore', id)).stdout).toMatch(/^Nothing to change/);
});

test('a load that would destroy a macro with no copy needs --force', async () => {
  const { run } = setUp();
  await run('history', '--macros', 'omit');
  await run('macro', 'set', '0', 'hello');
  expect(await run('load', emptyMacros())).toEqual(failure(1, /erase M0 for good.*--force/s));
  expect(await run('get', '0', '0,0')).toEqual(printed('KC_NO'));
  expect((await run('load', emptyMacros(), '--force')).code).toBe(0);
  expect(await run('macro', 'get', '0')).toEqual(printed(''));
});

test('save replaces no file while the keyboard looks wiped, but does after a small change', async () => {
  const { pad, run } = setUp();
  const file = join(tempFolder(), 'backup.json');
  const firstKeys = () => JSON.parse(readFileSync(file, 'utf8')).layers[0].slice(0, 2);
  await run('load', emptyMacros());
  await run('save', file);
  // With a data folder of its own, this is another program.
  await pad.run('set', '0', '0,1', 'KC_Z');
  expect((await run('save', file)).stderr).toMatch(/^note: .*changed outside Keywright.*restore/);
  expect(firstKeys()).toEqual(['KC_A', 'KC_Z']);

  rmSync(pad.state);
  expect(await run('save', file)).toEqual(failure(1, /looks wiped.*keywright restore.*--force/));
  expect(firstKeys()).toEqual(['KC_A', 'KC_Z']);
  expect((await run('save', `${file}.new`)).code).toBe(0);
  expect((await run('save', file, '--force')).code).toBe(0);
  expect(firstKeys()).toEqual(['KC_NO', 'KC_NO']);
});

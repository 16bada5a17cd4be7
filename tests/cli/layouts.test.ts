import {
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { failure, printed, virtualPad, writeJson } from './fixtures';

function setUp() {
  const pad = virtualPad({ layers: 1 });
  const dataDir = tempFolder();
  const run = (...command: string[]) => pad.run(...command, '--data-dir', dataDir);
  return { pad, dataDir, run };
}

const layers = [['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_E', 'KC_F']];

test('load checks, shows and loads a file as Windows saves it; save writes through a link', async () => {
  const { pad, run } = setUp();
  const folder = tempFolder();
  const file = join(folder, 'in.json');
  const text = JSON.stringify({ name: 'By\u001b[2Jradio', vendorProductId: 1, layers });
  writeFileSync(file, `\ufeff${text}\r\n`, 'utf16le');
  expect(await run('load', file)).toEqual(
    failure(1, /different keyboard: By\\u001b.*\n.*--partial/),
  );
  expect((await run('load', file, '--partial', '--dry-run')).stdout).toMatch(
    /^layer 0, key 0,0 +KC_NO -> KC_A\n/,
  );
  expect(readFileSync(pad.log, 'utf8')).not.toMatch(/^> (05|13)/m);
  expect(await run('load', file, '--partial')).toEqual(
    printed('Successfully updated layout! Changes: 6.'),
  );

  const [target, link] = [writeJson(folder, 'out.json', {}), join(folder, 'link.json')];
  const { mode } = statSync(target);
  symlinkSync(target, link);
  expect(await run('save', link)).toEqual({ code: 0, stdout: '', stderr: '' });
  expect([lstatSync(link).isSymbolicLink(), statSync(target).mode]).toEqual([true, mode]);
  expect(JSON.parse(readFileSync(target, 'utf8')).layers).toEqual(layers);
  expect((await run('save')).stdout).toBe(readFileSync(target, 'utf8'));
  expect(readdirSync(folder).sort()).toEqual(['in.json', 'link.json', 'out.json']);
});

test('a one-shot set leaves both states in history, and a reflash is undone by restore', async () => {
  const { pad, dataDir, run } = setUp();
  await run('set', '0', '0,0', 'KC_Q');
  const elsewhere = await runCli([
    'history',
    '--data-dir',
    dataDir,
    ...virtualPad(
      {},
      {
        name: 'Other',
        vendorId: '0x1234',
        productId: '0x0001',
        matrix: { rows: 1, cols: 1 },
        layouts: { keymap: [['0,0']] },
      },
    ).args,
  ]);
  const [edited, found] = JSON.parse(elsewhere.stdout).filter(
    (entry: any) => entry.keyboardName === 'Test Pad',
  );
  expect([edited.reason, found.reason]).toEqual(['edit', 'connect']);
  rmSync(pad.state);
  expect((await run('history')).stderr).toContain(`keywright restore ${edited.id}`);
  expect(await run('restore', 'nonsense')).toEqual(failure(1, 'no snapshot "nonsense"'));
  expect((await run('restore', edited.id)).code).toBe(0);
  expect(await run('get', '0', '0,0')).toEqual(printed('KC_Q'));
});

test('opting out leaves no macro in the files of a running daemon', async () => {
  const { pad, dataDir, run } = setUp();
  await startDaemon(pad.args, { dataDir });
  const file = writeJson(tempFolder(), 'in.json', {
    name: 'Pad',
    vendorProductId: 0x4b577e57,
    layers,
    macros: ['hunter2'],
  });
  const holdsMacro = () =>
    readdirSync(dataDir).some(
      (name) =>
        name.startsWith('keywright.db') && readFileSync(join(dataDir, name)).includes('hunter2'),
    );
  expect((await run('load', file)).code).toBe(0);
  expect(holdsMacro()).toBe(true);
  await run('history', '--macros', 'omit');
  expect(holdsMacro()).toBe(false);
});

test("a .vil loads whatever its name, and a save takes its format from the flag or the file's name", async () => {
  const { run } = setUp();
  const folder = tempFolder();
  const layout = [
    [
      ['KC_BSPACE', 'LT0(KC_A)', 'M1'],
      ['KC_NO', 'KC_NO', 'KC_NO'],
    ],
  ];
  const loaded = await run('load', writeJson(folder, 'in.txt', { uid: -1, layout }), '--partial');
  expect(loaded).toMatchObject({ code: 0, stdout: 'Successfully updated layout! Changes: 3.\n' });

  const [byName, byFlag] = [join(folder, 'out.VIL'), join(folder, 'own.vil')];
  await run('save', byName);
  expect(JSON.parse(readFileSync(byName, 'utf8'))).toMatchObject({ uid: -1, layout });
  await run('save', byFlag, '--format', 'keywright');
  expect(JSON.parse(readFileSync(byFlag, 'utf8')).layers[0][0]).toBe('KC_BSPC');
});

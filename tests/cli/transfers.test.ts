import { Jimp } from 'jimp';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, spawnCli, tempFolder } from '../support/cli';
import { LIGHTS, mediaConfig, uf2 } from '../support/transfers';
import { failure, PAD, virtualPad } from './fixtures';

function fileOf(bytes: Uint8Array): string {
  const path = join(tempFolder(), 'file.bin');
  writeFileSync(path, bytes);
  return path;
}

test('lights and a still image go out as serial packets, with a progress bar', async () => {
  const pad = virtualPad({ config: mediaConfig() });
  const saved = { code: 0, stderr: expect.stringContaining('100%') };
  expect(await pad.run('lights', fileOf(LIGHTS))).toMatchObject(saved);
  const red = await new Jimp({ width: 40, height: 40, color: 0xff0000ff }).getBuffer('image/png');
  expect(await pad.run('screen', fileOf(red))).toMatchObject(saved);
  const log = readFileSync(pad.log, 'utf8');
  expect(log).toContain(`<< ${'c0010a0103'.padEnd(128, '0')}\n>> c1000000000900ffff55ffffaaff80`);
  expect(log).toContain(`>> e10000003838${'00f8'.repeat(28)}0000\n`);
});

test('flash takes the family of the built-in config, and risks no macro unasked', async () => {
  const pad = virtualPad({}, { ...PAD, vendorId: '0x514B', productId: '0x4D02' });
  expect(await pad.run('flash', '--yes', fileOf(uf2()))).toMatchObject(failure(1, 'another board'));
  const dataDir = tempFolder();
  const run = (...command: string[]) => pad.run(...command, '--data-dir', dataDir);
  await run('history', '--macros', 'omit');
  await run('macro', 'set', '0', 'a');
  const flash = ['flash', '--yes', fileOf(uf2(0x514b4d02))];
  expect(await run(...flash)).toEqual(failure(1, /erase M0 for good.*--force/s));
  const flashed = await run(...flash, '--force');
  expect(flashed).toMatchObject({ code: 0, stdout: 'Flash successful.\n' });
  expect(flashed.stderr).toContain('keywright restore');
});

test('flash --boot needs no keyboard, and names a family that it cannot judge', async () => {
  const flashed = await virtualPad({ boot: true }).run('flash', '--boot', '--yes', fileOf(uf2()));
  expect(flashed).toMatchObject({ code: 0, stderr: expect.stringContaining('0x4B570F01') });
});

test('flash --boot names the keyboard that a file is for, and asks', async () => {
  const pad = virtualPad({ boot: true });
  const flash = ['flash', '--boot', fileOf(uf2(0x514b4d02)), ...pad.args];
  const answering = (input: string) => {
    const { child, ended } = spawnCli(flash);
    child.stdin.end(input);
    return ended;
  };
  const refused = await answering('y\nn\n');
  expect(refused).toEqual(failure(1, /is for QK80 MK2.*Nothing was flashed/s));
  expect(readFileSync(pad.log, 'utf8')).toBe('');
  const flashed = { code: 0, stderr: expect.stringContaining('is for QK80 MK2') };
  expect(await answering('y\ny\n')).toMatchObject(flashed);
  expect(await runCli([...flash, '--yes'])).toMatchObject(flashed);
});

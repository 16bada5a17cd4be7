import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../daemon/store/database';
import { runCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { connect, failure, PAD, PAD_ID, untilStatus, virtualPad } from './fixtures';

test('a report gets a free name, and leaves a save that is owed to the keyboard unsent', async () => {
  const pad = virtualPad({}, { ...PAD, menus: ['qmk_rgb_matrix'] });
  const [cwd, dataDir] = [tempFolder(), tempFolder()];
  const database = await openDatabase(dataDir);
  await database.store.write([{ collection: 'owed-saves', key: `${PAD_ID}/0903`, value: [9, 3] }]);
  await database.close();
  writeFileSync(join(cwd, 'keywright-report-4b57-7e57.txt'), 'mine');
  const args = [...pad.args, '--data-dir', dataDir];
  const saves = () => readFileSync(pad.log, 'utf8').match(/^> 09/gm);

  const file = join(cwd, 'keywright-report-4b57-7e57-2.txt');
  expect(await runCli(['doctor', '--report', ...args], { cwd })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('keywright-report-4b57-7e57-2.txt'),
  });
  expect(readdirSync(cwd)).toHaveLength(2);
  expect(readFileSync(file, 'utf8')).toMatch(/# Product: Test Pad\n[^]*> 01\n< 01 00 0c\n/);
  expect(readFileSync(file, 'utf8')).not.toContain(dataDir);
  expect(saves()).toBeNull();
  // Any other command sends it.
  await runCli(['save', ...args]);
  expect(saves()).toHaveLength(1);
});

test('a daemon reports the chosen keyboard, and only --force replaces a file', async () => {
  const other = virtualPad({}, { ...PAD, name: 'Other Pad', productId: '0x0002' });
  const daemon = await startDaemon([...virtualPad().args, ...other.args]);
  await untilStatus(await connect(daemon), 'ready', '4b57:0002');
  const file = join(tempFolder(), 'report.txt');
  writeFileSync(file, 'mine');
  const args = ['doctor', '--report', file, '--data-dir', daemon.dataDir, '--device', '4b57:0002'];

  expect(await runCli(args)).toMatchObject(failure(1, '--force'));
  expect(readFileSync(file, 'utf8')).toBe('mine');
  expect(JSON.parse((await runCli([...args, '--force', '--json'])).stdout)).toEqual({ file });
  expect(readFileSync(file, 'utf8')).toMatch(/# Product: Other Pad\n[^]*# Status: ready/);
});

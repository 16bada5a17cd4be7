import { linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli, tempFolder } from '../support/cli';
import { databaseIn } from '../support/database-faults';
import { failure, virtualPad } from './fixtures';

const appendingTo = (file: string) => ({ prefix: ['sh', '-c', 'exec "$@" >> "$0"', file] });

describe.skipIf(process.platform === 'win32')('save', () => {
  test('to /dev/stdout prints, and appends where the shell appends', async () => {
    const [pad, log] = [virtualPad(), join(tempFolder(), 'log')];
    const { stdout } = await pad.run('save', '/dev/stdout');
    expect(JSON.parse(stdout).name).toBe('Test Pad');
    writeFileSync(log, 'earlier\n');
    await runCli(['save', '/dev/stdout', ...pad.args], appendingTo(log));
    expect(readFileSync(log, 'utf8')).toBe(`earlier\n${stdout}`);
  });

  test('refuses the database under any name', async () => {
    const [pad, dataDir, folder] = [virtualPad(), tempFolder(), tempFolder()];
    const args = [...pad.args, '--data-dir', dataDir];
    await runCli(['list', ...args]);
    const path = databaseIn(dataDir);
    const [soft, hard] = [join(folder, 'soft'), join(folder, 'hard')];
    symlinkSync(path, soft);
    linkSync(path, hard);
    const refused = failure(1, "one of Keywright's own files");
    for (const name of [soft, hard]) expect(await runCli(['save', name, ...args])).toEqual(refused);
    expect(await runCli(['save', '/dev/stdout', ...args], appendingTo(path))).toEqual(refused);
    expect(await runCli(['doctor', '--port', '0', ...args])).toMatchObject({ code: 0 });
  });
});

import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli, tempFolder, UNPRIVILEGED } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { hasSmallDisk, smallDisk } from '../support/small-disk';
import { failure, printed, virtualPad } from './fixtures';

const SERVE = ['serve', '--no-open', '--port', '0'];
const FULL = 'the disk is full. Free some space';

test.skipIf(process.platform === 'win32')('a read-only data folder is named', async () => {
  const [pad, dataDir] = [virtualPad(), tempFolder()];
  chmodSync(dataDir, 0o500);
  for (const [folder, ...command] of [
    [dataDir, ...SERVE],
    [join(dataDir, 'new'), ...SERVE],
  ]) {
    const args = [...command, ...pad.args, '--data-dir', folder!];
    const result = await runCli(args, { prefix: UNPRIVILEGED });
    expect(result).toEqual(failure(1, /cannot be written\. Give yourself write .* --data-dir/));
    expect(result.stderr).toContain(folder);
  }
  expect(existsSync(pad.log)).toBe(false);
});

describe.runIf(hasSmallDisk)('a full disk', () => {
  async function setUp() {
    const [pad, disk] = [virtualPad(), await smallDisk()];
    const argsOf = (command: string[]) => [...command, ...pad.args, '--data-dir', disk.folder];
    return { pad, disk, run: (...command: string[]) => runCli(argsOf(command), disk.cli) };
  }

  test('is named at the start, and the history is whole once there is room', async () => {
    const { disk, run } = await setUp();
    disk.fill();
    expect(await run(...SERVE)).toEqual(failure(1, FULL));
    disk.free();
    await run('set', '0', '0,0', 'KC_A');
    disk.fill();
    expect(await run('get', '0', '0,0')).toMatchObject({ code: 0, stdout: 'KC_A\n' });
    expect(JSON.parse((await run('save')).stdout).layers[0][0]).toBe('KC_A');
    expect(JSON.parse((await run('history')).stdout)).toHaveLength(2);
    disk.free();
    const history = JSON.parse((await run('history')).stdout);
    expect(history).toMatchObject([{ reason: 'edit' }, { reason: 'connect' }]);
  });

  test('stops no edit, says so first, and refuses a load without --force', async () => {
    const { pad, disk, run } = await setUp();
    const file = join(tempFolder(), 'in.json');
    await run('history', '--macros', 'store');
    await run('save', file);
    disk.fill();
    const warned = (stdout: string) => ({
      code: 0,
      stdout: `${stdout}\n`,
      stderr: expect.stringMatching(`warning: .*${FULL}.* This change will be in no snapshot`),
    });
    expect(await run('set', '0', '0,0', 'KC_A')).toEqual(warned('KC_A'));
    expect(await run('macro', 'set', '0', 'new')).toEqual(warned('new'));
    const before = readFileSync(pad.state);
    expect(await run('load', file)).toEqual(failure(1, /the disk is full.*--force/s));
    expect(readFileSync(pad.state)).toEqual(before);
    expect(await run('load', file, '--force')).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(FULL),
    });
    expect((await run('get', '0', '0,0')).stdout).toBe('KC_NO\n');
  });

  test('fails an export, by name or by redirection, and leaves the earlier file', async () => {
    const [pad, disk] = [virtualPad({ layers: 32, macroCount: 255 }), await smallDisk()];
    const file = join(disk.folder, 'out');
    writeFileSync(join(disk.fromOutside, 'out'), 'earlier');
    disk.fill();
    for (const command of [['save'], ['tests', 'export']]) {
      const result = await runCli([...command, file, ...pad.args], disk.cli);
      expect(result).toEqual(failure(1, 'out: the disk is full'));
    }
    // With one block free, the disk takes the first part of a write without an error.
    const filler = join(disk.fromOutside, 'filler');
    truncateSync(filler, statSync(filler).size - 4096);
    expect(await runCli(['save', file, ...pad.args], disk.cli)).toEqual(failure(1, 'disk is full'));
    disk.fill();
    expect(readdirSync(disk.fromOutside).sort()).toEqual(['filler', 'out']);
    expect(readFileSync(join(disk.fromOutside, 'out'), 'utf8')).toBe('earlier');

    // The file's own block has room for a first part.
    const prefix = [...disk.cli.prefix, 'sh', '-c', 'exec "$@" >> "$0"', file];
    expect(await runCli(['save', ...pad.args], { prefix })).toEqual({
      ...failure(1, ''),
      stderr: 'error: Cannot write the output: the disk is full.\n',
    });
  });

  test("under a virtual keyboard's state fails the write", async () => {
    const disk = await smallDisk();
    const pad = virtualPad({ state: join(disk.folder, 'state') });
    disk.fill();
    expect(await runCli(['set', '0', '0,0', 'KC_A', ...pad.args], disk.cli)).toEqual(
      failure(1, 'state: the disk is full'),
    );
    expect(readdirSync(disk.fromOutside).sort()).toEqual(['filler', 'state.lock']);
  });

  test('under its log does not end the daemon', async () => {
    const prefix = ['sh', '-c', 'exec "$@" 2> /dev/full', 'sh'];
    const daemon = await startDaemon(virtualPad().args, { prefix });
    expect(await runCli(['get', '0', '0,0', '--data-dir', daemon.dataDir])).toEqual(
      printed('KC_NO'),
    );
    expect((await daemon.stop()).code).toBe(0);
  });
});

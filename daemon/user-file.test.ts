import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { cleanUp, tempFolder } from '../tests/support/cli';
import { writeUserFile } from './user-file';

afterAll(cleanUp);

test('on Windows, reserved names are refused, and those that only look so are not', async () => {
  const folder = tempFolder();
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  for (const name of ['NUL', 'con.json', '3434:0101.json', 'layout.']) {
    await expect(writeUserFile(join(folder, name), '')).rejects.toThrow('Windows does not allow');
  }
  await writeUserFile(join(folder, 'console.json'), '');
  expect(readdirSync(folder)).toEqual(['console.json']);
});

test('a read-only file is refused', async () => {
  const path = join(tempFolder(), 'kept.json');
  writeFileSync(path, 'old');
  chmodSync(path, 0o444);
  await expect(writeUserFile(path, 'new')).rejects.toThrow('kept.json: it is read-only');
  expect(readFileSync(path, 'utf8')).toBe('old');
});

test("Keywright's own names are refused in any data folder, and others are not", async () => {
  const [dataDir, elsewhere] = [tempFolder(), tempFolder()];
  writeFileSync(join(dataDir, 'keywright.db'), '');
  const endings = ['', '-wal', '-shm', '.backup-7', '.changes-7', '.damaged-1'];
  for (const name of [...endings.map((end) => `keywright.db${end}`), 'token', 'daemon.json']) {
    await expect(writeUserFile(join(dataDir, name), 'x')).rejects.toThrow("Keywright's own");
  }
  await writeUserFile(join(dataDir, 'keywright.db.json'), 'x');
  await writeUserFile(join(elsewhere, 'token'), 'x');
  expect(readdirSync(dataDir).sort()).toEqual(['keywright.db', 'keywright.db.json']);
});

describe.skipIf(process.platform === 'win32')('links', () => {
  test('that lead to no file yet are written through, and stay links', async () => {
    const folder = tempFolder();
    const [first, second, file] = [join(folder, '1'), join(folder, '2'), join(folder, 'file')];
    symlinkSync(second, first);
    symlinkSync('file', second);
    for (const text of ['one', 'two']) {
      await writeUserFile(first, text);
      expect(readFileSync(file, 'utf8')).toBe(text);
    }
    expect([first, second].map((link) => lstatSync(link).isSymbolicLink())).toEqual([true, true]);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  });

  test.each([
    ['missing/file', 'no such file or folder'],
    ['link', 'too many symbolic links'],
    ['keywright.db-wal', "Keywright's own"],
  ])('to %s are refused, and left', async (target, reason) => {
    const folder = tempFolder();
    symlinkSync(target, join(folder, 'link'));
    await expect(writeUserFile(join(folder, 'link'), 'x')).rejects.toThrow(reason);
    expect(readdirSync(folder)).toEqual(['link']);
  });
});

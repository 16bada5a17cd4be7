import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/cli';
import { failure, printed, virtualPad } from './fixtures';

test('layers and macros go by their names, in any letter case', async () => {
  const [pad, dataDir] = [virtualPad(), tempFolder()];
  const run = (...args: string[]) => pad.run(...args, '--data-dir', dataDir);
  const file = join(dataDir, 'named.json');
  expect(await run('names', 'layer', '1', ' Nav ')).toEqual(printed('Layer 1 is called "Nav".'));
  await run('names', 'macro', '2', 'Email');
  expect((await run('set', 'nav', '0,1', 'TG(1)')).stdout).toBe('TG(1)\n');
  expect((await run('macro', 'set', 'EMAIL', 'hi', '--json')).stdout).toContain('"index": 2');
  expect((await run('names')).stdout).toBe('layer 1  Nav\nmacro 2  Email\n');
  expect(await run('get', 'Sym', '0,1')).toEqual(failure(2, 'No layer is called "Sym"'));

  await run('save', file);
  const other = await virtualPad().run('load', file, '--dry-run');
  expect(other.stdout).toMatch(/layer 1 "Nav", key 0,1 +KC_NO -> TG\(1\) "Nav"/);
  expect(other.stdout).toMatch(/name of macro 2 +"" -> "Email"/);
});

import { expect, test } from 'vitest';
import { spawnCli, tempFolder } from '../support/cli';
import { failure, virtualPad } from './fixtures';

test('a profile is saved, used and deleted, and a reset asks first', async () => {
  const [pad, dataDir] = [virtualPad({ layers: 1 }), tempFolder()];
  const run = (...command: string[]) => pad.run(...command, '--data-dir', dataDir);
  const json = async (...command: string[]) => JSON.parse((await run(...command, '--json')).stdout);
  await run('set', '0', '0,1', 'KC_Q');
  expect((await run('profile', 'save', ' Late  games ')).stdout).toBe('Saved "Late games".\n');
  const asking = spawnCli(['reset', ...pad.args, '--data-dir', dataDir]);
  asking.child.stdin.end('n\n');
  expect(await asking.ended).toEqual(failure(1, 'Nothing was reset'));
  expect(await json('reset', '--yes')).toMatchObject({ changeCount: 1 });
  expect(await json('profile', 'list')).toMatchObject([
    { name: 'Late games', isActive: true, changeCount: 1, isMyLayout: false },
  ]);
  expect(await run('profile', 'use', 'LATE GAMES')).toEqual({
    code: 0,
    stdout: expect.stringContaining('Changes: 1.'),
    stderr: expect.stringMatching(
      /^note: The unsaved changes to "Late games" .* restore \w{10}.*\n$/,
    ),
  });
  expect(await json('profile', 'delete', 'late games')).toMatchObject({ name: 'Late games' });
});

import { expect, test } from 'vitest';
import { runCli, tempFolder } from '../support/cli';
import { list, PAD_ID, printed, virtualPad } from './fixtures';

test('a nickname follows its twin, and --device takes it', async () => {
  const [one, other] = [virtualPad().args, virtualPad().args];
  const folder = ['--data-dir', tempFolder()];
  const second = [...one, ...other, ...folder, '--device', `${PAD_ID}-2`];
  const swapped = [...other, ...one, ...folder];
  await runCli(['set', '0', '0,0', 'KC_A', ...second]);
  expect(await runCli(['nickname', 'Office', ...second])).toEqual(printed('Office'));
  expect((await list(swapped)).map(({ nickname }) => nickname)).toEqual(['Office', undefined]);
  const read = await runCli(['get', '0', '0,0', '--device', ' OFFICE', ...swapped]);
  expect(read).toEqual(printed('KC_A'));
});

import { expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { failure, PAD, printed, virtualPad } from './fixtures';

test('keys finds a keycode with no keyboard, for a system and a layout', async () => {
  const flags = ['--system', 'mac', '--layout', 'german', '--limit', '1'];
  expect(await runCli(['keys', '元に戻す', ...flags])).toEqual(printed('G(KC_Y)  Undo, on macOS'));
});

test("keys knows a keyboard's own keys, and only its layers", async () => {
  const pad = virtualPad({ layers: 2 }, { ...PAD, customKeycodes: [{ name: 'Battery Level' }] });
  expect(JSON.parse((await pad.run('keys', 'battery', '--json')).stdout)).toEqual([
    { name: 'CUSTOM(0)', value: 0x7e00, label: 'Battery Level', description: 'Battery Level' },
  ]);
  expect(await pad.run('keys', 'layer', '2')).toEqual(failure(1, 'No key matches "layer 2".'));
});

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

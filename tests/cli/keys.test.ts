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

import { expect, test } from 'vitest';
import { connect } from '../../../tests/support/hub';
import { createDemo } from '../../virtual/demos';

const key = { row: 0, col: 0, keycode: 'KC_A' };
const turn = { encoder: 0, clockwise: true, keycode: 'KC_B' };

test.each([
  [{ layer: 4 }, 'no-such-layer'],
  [{ keys: [key, { ...key, row: 2 }] }, 'no-such-key'],
  [{ turns: [turn, { ...turn, encoder: 1 }] }, 'no-such-encoder'],
  [{ turns: [{ ...turn, keycode: 'KC_WAT' }] }, 'unknown-keycode'],
])('%j is refused before anything is sent', async (input, code) => {
  const { client, keyboard, id } = await connect();
  keyboard.clearRequests();
  const whole = { keyboard: id, layer: 1, keys: [key], turns: [turn], ...input };
  await expect(client.call('keymap.setWithTurns', whole)).rejects.toMatchObject({ code });
  expect(keyboard.requests).toEqual([]);
});

test('the keys stay as they are where the firmware cannot store a turn', async () => {
  const { client, keyboard, id } = await connect({ encoderMap: false });
  const before = keyboard.eeprom();
  const input = { keyboard: id, layer: 1, keys: [key], turns: [turn] };
  await expect(client.call('keymap.setWithTurns', input)).rejects.toMatchObject({
    code: 'no-encoder-map',
  });
  expect(keyboard.eeprom()).toEqual(before);
});

test('a locked Vial keyboard takes a paste, but none of one that needs the unlock', async () => {
  const { client, keyboard, id } = await connect({ keyboard: createDemo('vial') });
  const paste = (keycode: string) =>
    client.call('keymap.setWithTurns', {
      keyboard: id,
      layer: 1,
      keys: [key],
      turns: [{ ...turn, keycode }],
    });
  const before = keyboard.eeprom();
  await expect(paste('QK_BOOT')).rejects.toMatchObject({ code: 'keyboard-locked' });
  expect(keyboard.eeprom()).toEqual(before);
  await paste('KC_B');
  expect([keyboard.keycodeAt(1, 0, 0), keyboard.encoderAt(1, 0, true)]).toEqual([4, 5]);
});

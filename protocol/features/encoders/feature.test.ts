import { expect, test } from 'vitest';
import { connect } from '../../../tests/support/hub';

const turn = { layer: 1, encoder: 0, clockwise: true, keycode: 'KC_C' };

test('a turn is written for its layer and direction only', async () => {
  const { client, keyboard, id, state } = await connect({ layers: 2, factoryEncoders: [[[4, 5]]] });
  await client.call('encoders.set', { keyboard: id, ...turn });
  expect([keyboard.encoderAt(1, 0, false), keyboard.encoderAt(1, 0, true)]).toEqual([0, 6]);
  const layers = [
    [4, 5],
    [0, 6],
  ];
  expect(state().encoders).toEqual({ status: 'ready', value: [layers] });
});

test.each([{ encoderMap: false }, { protocol: 9 }])('%j has no encoder map', async (options) => {
  const { client, id, state, errors } = await connect(options);
  expect(state().encoders).toEqual({ status: 'unsupported' });
  const call = client.call('encoders.set', { keyboard: id, ...turn });
  await expect(call).rejects.toMatchObject({ code: 'no-encoder-map' });
  expect(errors()).toEqual([]);
});

test.each([
  [{ encoder: 1 }, 'no-such-encoder'],
  [{ layer: 4 }, 'no-such-layer'],
  [{ keycode: 'KC_WAT' }, 'unknown-keycode'],
])('%j is refused before anything is sent', async (wrong, code) => {
  const { client, keyboard, id } = await connect();
  keyboard.clearRequests();
  const call = client.call('encoders.set', { keyboard: id, ...turn, ...wrong });
  await expect(call).rejects.toMatchObject({ code });
  expect(keyboard.requests).toEqual([]);
});

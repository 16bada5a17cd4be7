import { expect, test } from 'vitest';
import { connect, fixture, type Rig } from '../../../tests/support/hub';
import { fromHex, toHex } from '../../virtual/test-board';

/** A pad that draws the knobs 0 and 2, on firmware that has this many. */
function withKnobs(encoders: number) {
  const gap = '\n'.repeat(9);
  const turns = ['0,0', '0,1', '2,0', '2,1'].map((legend) => `${legend}${gap}e`);
  const matrix = { rows: 2, cols: 3 };
  const text = JSON.stringify({ matrix, layouts: { keymap: [['0,0'], turns] } });
  const definition = fixture({ layouts: { keymap: [['0,0', `${gap}e0`, `${gap}e2`]] } });
  return connect({ definition, layers: 2, vial: { protocol: 6, encoders, definition: text } });
}

const setTurn = ({ client, id }: Rig, encoder: number, keycode = 'KC_B') =>
  client.call('encoders.set', { keyboard: id, layer: 1, encoder, clockwise: true, keycode });

test('one report reads both turns, and an undo goes by a fresh one', async () => {
  const rig = await withKnobs(3);
  const { client, id, keyboard, state } = rig;
  const reads = keyboard.requests.filter((report) => toHex(report).startsWith('fe 03'));
  expect(reads).toHaveLength(3 * 2);
  keyboard.answer(fromHex('fe 04 01 02 01 00 04'));
  await setTurn(rig, 2);
  expect([keyboard.encoderAt(1, 2, false), keyboard.encoderAt(1, 2, true)]).toEqual([0, 5]);
  await client.call('edits.undo', { keyboard: id });
  expect(state().encoders).toMatchObject({ value: { 2: { 1: [0, 4] } } });
});

test('firmware without an encoder map is not taken to hold its echo', async () => {
  const rig = await withKnobs(0);
  expect([rig.state().encoders, rig.errors()]).toEqual([{ status: 'unsupported' }, []]);
  await expect(setTurn(rig, 0)).rejects.toMatchObject({ code: 'no-encoder-map' });
});

test('a knob that is only drawn refuses a keycode, and a load goes on without it', async () => {
  const [full, fewer] = [await withKnobs(3), await withKnobs(1)];
  await expect(setTurn(fewer, 2)).rejects.toMatchObject({ code: 'encoder-absent' });
  for (const encoder of [0, 2]) await setTurn(full, encoder);
  const { text } = await full.client.call('layout.save', { keyboard: full.id });
  const loaded = await fewer.client.call('layout.load', {
    keyboard: fewer.id,
    fileName: 'a',
    text,
  });
  expect(loaded.notes).toMatchObject([{ code: 'encoder-not-taken', params: { encoder: 2 } }]);
  expect(fewer.keyboard.encoderAt(1, 0, true)).toBe(5);
});

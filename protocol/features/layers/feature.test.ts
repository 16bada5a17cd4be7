import { expect, test } from 'vitest';
import { connect } from '../../../tests/support/hub';

async function pad() {
  const rig = await connect({
    factoryKeymap: [
      [4, 5, 6, 7, 8, 9],
      [4, 5, 6, 7, 8, 20],
    ],
    factoryEncoders: [[[30, 31]]],
  });
  const { keyboard } = rig;
  const content = (layer: number) => [
    ...[0, 1].flatMap((row) => [0, 1, 2].map((col) => keyboard.keycodeAt(layer, row, col))),
    ...[false, true].map((clockwise) => keyboard.encoderAt(layer, 0, clockwise)),
  ];
  return { ...rig, content };
}

test('a paste gives the layer as it was copied, and writes only what differs', async () => {
  const { client, keyboard, id, content } = await pad();
  await client.call('layers.copy', { keyboard: id, layer: 0 });
  await client.call('layers.clear', { keyboard: id, layer: 0 });
  expect(content(0)).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
  keyboard.clearRequests();
  await client.call('layers.paste', { keyboard: id, layer: 1 });
  expect(content(1)).toEqual([4, 5, 6, 7, 8, 9, 30, 31]);
  expect(keyboard.requests.filter(([command]) => command === 0x05)).toHaveLength(1);
});

test('a swap moves what another program wrote since the layer was read', async () => {
  const { client, keyboard, id, content } = await pad();
  keyboard.answer(Uint8Array.of(0x05, 1, 0, 0, 0, 40, ...new Uint8Array(26)));
  await client.call('layers.swap', { keyboard: id, layer: 0, other: 1 });
  expect(content(0)).toEqual([40, 5, 6, 7, 8, 20, 0, 0]);
  expect(content(1)).toEqual([4, 5, 6, 7, 8, 9, 30, 31]);
});

test.each([
  ['layers.swap', { other: 1 }],
  ['keymap.swap', { first: { row: 0, col: 0 }, second: { row: 0, col: 1 } }],
])('history has what %s moved when an unplug cut it short', async (command, input) => {
  const { client, keyboard, id, replug } = await pad();
  keyboard.answer(Uint8Array.of(0x05, 0, 0, 0, 0, 40, ...new Uint8Array(26)));
  const before = keyboard.eeprom();
  const stop = keyboard.listen({
    report: ([command]) => command === 0x05 && keyboard.faults.unplugAfter(1),
    lost: () => undefined,
  });
  const swap = client.call(command as any, { keyboard: id, layer: 0, ...input } as never);
  await expect(swap).rejects.toMatchObject({ code: 'unplugged' });
  stop();
  await replug();
  expect(keyboard.eeprom()).not.toEqual(before);

  const { entries: snapshots } = await client.call('history.list', {});
  const states = [];
  for (const snapshot of snapshots) {
    await client.call('history.restore', { keyboard: id, id: snapshot.id });
    states.push(keyboard.eeprom());
  }
  expect(states).toContainEqual(before);
});

test('a cleared upper layer is transparent', async () => {
  const { client, id, content } = await pad();
  await client.call('layers.clear', { keyboard: id, layer: 1 });
  expect(content(1)).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
});

test.each([
  ['layers.paste', { layer: 1 }, 'nothing-copied'],
  ['layers.swap', { layer: 0, other: 4 }, 'no-such-layer'],
  [
    'keymap.swap',
    { layer: 0, first: { row: 0, col: 0 }, second: { row: 2, col: 0 } },
    'no-such-key',
  ],
])('%s %j is refused before anything is sent', async (command, input, code) => {
  const { client, keyboard, id } = await pad();
  keyboard.clearRequests();
  const call = client.call(command as any, { keyboard: id, ...input } as never);
  await expect(call).rejects.toMatchObject({ code });
  expect(keyboard.requests).toEqual([]);
});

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

type Pad = Awaited<ReturnType<typeof pad>>;

test.each([
  ['layers.swap', { other: 1 }],
  ['keymap.swap', { first: { row: 0, col: 0 }, second: { row: 0, col: 1 } }],
])('%s is finished or undone after an unplug, and is no reflash', async (command, input) => {
  const call = ({ client, id }: Pad) =>
    client.call(command as any, { keyboard: id, layer: 0, ...input } as never);
  const clean = await pad();
  const before = clean.keyboard.eeprom();
  await call(clean);
  for (const [way, expected] of Object.entries({ finish: clean.keyboard.eeprom(), undo: before })) {
    const rig = await pad();
    const { client, keyboard, id, replug } = rig;
    const stop = keyboard.listen({
      report: ([command]) => command === 0x05 && keyboard.faults.unplugAfter(1),
      lost: () => undefined,
    });
    await expect(call(rig)).rejects.toMatchObject({ code: 'edit-interrupted' });
    stop();
    const { history } = await replug();
    expect([history?.interruptedEdit, history?.recovery]).toEqual(['keys', undefined]);
    expect(keyboard.eeprom()).not.toEqual(expected);
    await client.call('layout.resume', { keyboard: id, way: way as 'finish' | 'undo' });
    expect(keyboard.eeprom()).toEqual(expected);
  }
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

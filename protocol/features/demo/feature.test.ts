import { expect, test } from 'vitest';
import { connect, untilLoaded } from '../../../tests/support/hub';
import { DEMOS } from '../../virtual/demos/list';

test.each(DEMOS)('$name starts once, stops, and comes back with its keys', async (demo) => {
  const { client, id } = await connect();
  const start = async () => (await client.call('demo.start', { demo: demo.id })).keyboard!;
  const [keyboard, again] = await Promise.all([start(), start()]);
  expect(again).toBe(keyboard);
  expect((await untilLoaded(client, keyboard)).name).toBe(demo.name);
  await client.call('keymap.set', { keyboard, layer: 0, row: 0, col: 0, keycode: 0x73 });
  await client.call('demo.stop', { keyboard });
  expect(Object.keys(client.state.keyboards)).toEqual([id]);
  expect((await untilLoaded(client, await start())).keymap?.[0]?.[0]).toBe(0x73);
});

test('only a demo can be stopped', async () => {
  const { client, id } = await connect();
  const call = client.call('demo.stop', { keyboard: id });
  await expect(call).rejects.toMatchObject({ code: 'not-a-demo' });
});

import { expect, test, vi } from 'vitest';
import { connect, elapse, promisePair, settle, useFakeClock } from '../../tests/support/hub';
import { untilLoaded, virtualKeyboard } from '../../tests/support/hub';
import { COMMANDS } from '../features/all';

const key = { layer: 0, row: 0, col: 0 };

test('a read-only hub refuses every other class of command', async () => {
  const { client, keyboard, id } = await connect({ allow: ['read'] });
  const before = keyboard.eeprom();
  const refused = [...COMMANDS].filter(([, { access }]) => access !== 'read').map(([name]) => name);
  expect(refused).toEqual(
    expect.arrayContaining(['keymap.set', 'keymap.setMany', 'encoders.set', 'layoutOptions.set']),
  );
  for (const name of refused) {
    const call = client.call(name as 'keymap.set', { keyboard: id, ...key, keycode: 4 });
    await expect(call, name).rejects.toMatchObject({ code: 'not-allowed' });
  }
  expect(await client.call('keymap.get', { keyboard: id, ...key })).toMatchObject({ value: 0 });
  expect(keyboard.eeprom()).toEqual(before);
});

test.each([
  ['{', { problem: { code: 'bad-message' } }],
  ['null', { problem: { code: 'bad-message' } }],
  ['{"type":"call","id":"x"}', { problem: { code: 'bad-message' } }],
  ['{"type":"call","id":7}', { id: 7, problem: { code: 'bad-message' } }],
  ['{"type":"call","id":7,"command":"toString"}', { id: 7, problem: { code: 'unknown-command' } }],
])('the message %s is refused, and the next is served', async (text, failure) => {
  useFakeClock();
  const { hub } = await connect();
  const [near, far] = promisePair();
  const answers: unknown[] = [];
  near.listen({ message: (answer) => answers.push(JSON.parse(answer)), closed: () => undefined });
  hub.attach(far);
  near.send(text);
  await elapse(0);
  near.send('{"type":"sync"}');
  await elapse(0);
  expect(answers).toMatchObject([{ type: 'failure', ...failure }, { type: 'snapshot' }]);
});

test('two of one model are told apart, and one leaving does not rename the other', async () => {
  const { client, adapter, keyboard, id, unplug, replug } = await connect();
  const twin = virtualKeyboard();
  adapter.plug(twin);
  const { id: twinId } = await untilLoaded(client, `${id}-2`);
  await unplug();
  await replug();
  await client.call('keymap.set', { keyboard: twinId, ...key, keycode: 4 });
  expect([keyboard.keycodeAt(0, 0, 0), twin.keycodeAt(0, 0, 0)]).toEqual([0, 4]);
});

test('a real serial number is part of the id', async () => {
  expect((await connect({ serialNumber: 'AB 12' })).id).toBe('4b57:0f01:AB_12');
});

test.each(['stop', 'reconnect'])('a %s waits for the operation under way', async (action) => {
  useFakeClock();
  const { client, hub, keyboard, id } = await connect({ replyMs: 10 });
  const keys = [0, 1, 2].map((col) => ({ ...key, col, keycode: 4 }));
  const writing = client.call('keymap.setMany', { keyboard: id, keys });
  await elapse(15);
  expect(keyboard.keycodeAt(0, 0, 2)).toBe(0);
  await settle(
    action === 'stop' ? hub.stop() : client.call('keyboards.reconnect', { keyboard: id }),
  );
  await expect(writing).resolves.toBeUndefined();
  expect(keyboard.keycodeAt(0, 0, 2)).toBe(4);
});

test('a reconnect that waited behind another leaves the new connection ready', async () => {
  useFakeClock();
  const { client, store, id, state } = await connect();
  const list = store.list.bind(store);
  vi.spyOn(store, 'list').mockImplementation(async (collection, range) => {
    if (collection === 'actuation-presets') await new Promise((done) => setTimeout(done, 100));
    return list(collection, range);
  });
  const commands = ['keyboards.reconnect', 'actuation.presets', 'keyboards.reconnect'] as const;
  await settle(Promise.all(commands.map((name) => client.call(name, { keyboard: id }))));
  await elapse(5000);
  await settle(client.call('keymap.set', { keyboard: id, ...key, keycode: 4 }));
  expect(state().keymap?.[0]?.[0]).toBe(4);
});

test('a stopped hub frees its keyboard for another', async () => {
  const { client, hub, adapter } = await connect();
  await hub.stop();
  await client.closed;
  const [device] = await adapter.list();
  const listener = { report: () => undefined, lost: () => undefined };
  await expect(adapter.open(device!, listener)).resolves.toBeDefined();
});

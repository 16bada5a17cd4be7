import { expect, test } from 'vitest';
import { attachClient, connect, elapse, promisePair } from '../../tests/support/hub';
import { settle, useFakeClock } from '../../tests/support/hub';

const key = { layer: 0, row: 0, col: 0 };

test('after a gap in the change numbers, the client catches up', async () => {
  useFakeClock();
  const { client, hub, id } = await connect();
  const [near, far] = promisePair();
  let isLosing = false;
  const other = await attachClient(hub, [near, { ...far, send: (t) => isLosing || far.send(t) }]);
  isLosing = true;
  await client.call('keymap.set', { keyboard: id, ...key, keycode: 4 });
  isLosing = false;
  expect(other.state).not.toEqual(client.state);
  await client.call('keymap.set', { keyboard: id, ...key, col: 1, keycode: 5 });
  await elapse(0);
  expect(other.state).toEqual(client.state);
});

test.each(['close', 'garble'])('a %s of the channel fails what is waiting', async (fault) => {
  useFakeClock();
  const { hub, id } = await connect({ replyMs: 10 });
  const [near, far] = promisePair();
  const client = await attachClient(hub, [near, far]);
  const waiting = Promise.allSettled([
    client.call('keymap.get', { keyboard: id, ...key }),
    client.until(() => undefined),
  ]);
  if (fault === 'close') far.close();
  else far.send('<html>');
  const lost = { reason: { code: 'disconnected' } };
  expect(await settle(waiting)).toMatchObject([lost, lost]);
  await expect(client.call('keyboards.scan', {})).rejects.toMatchObject(lost.reason);
});

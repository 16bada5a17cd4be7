import { expect, test } from 'vitest';
import { connect, elapse, settle, useFakeClock } from '../../../tests/support/hub';
import { mediaConfig, screenFile, uf2 } from '../../../tests/support/transfers';
import { sendFile, untilEnded } from '../../client/send-file';
import type { Caller } from '../../contract/caller';
import { COMMANDS } from '../all';
import { CLIENT_LIMITS } from '../../hub/open-calls';

async function during(kind: 'firmware' | 'screen') {
  useFakeClock();
  const rig = await connect({ config: mediaConfig() });
  const { client, id: keyboard } = rig;
  rig.keyboard.serial.packetMs = 1000;
  const bytes = kind === 'screen' ? screenFile() : uf2();
  await settle(sendFile(client, { keyboard, kind, bytes }));
  await elapse(2500);
  const key = { keyboard, layer: 0, row: 0, col: 0 };
  return { ...rig, key, remap: () => client.call('keymap.set', { ...key, keycode: 4 }) };
}

/** What has come of a call before any time passes: its error's code, or 'done' or 'waiting'. */
async function atOnce(call: Promise<unknown>): Promise<string> {
  let outcome = 'waiting';
  call.then(
    () => (outcome = 'done'),
    (error) => (outcome = error.code ?? error.name),
  );
  await elapse(0);
  return outcome;
}

test.each([
  ['firmware', 'flash-running', 'flash-running'],
  ['screen', 'transfer-running', 'done'],
] as const)('while %s is sent, writes get %s and reads %s', async (kind, toWrite, toRead) => {
  const { client, keyboard, id, key, remap } = await during(kind);
  const writes = [
    remap(),
    client.call('macros.set', { keyboard: id, index: 0, script: 'a' }),
    client.call('menus.set', { keyboard: id, control: 'any', value: 1 }),
    client.call('debug.resetEeprom', { keyboard: id }),
    client.call('keyboards.reconnect', { keyboard: id }),
  ];
  expect(await Promise.all(writes.map(atOnce))).toEqual(writes.map(() => toWrite));
  expect(await atOnce(client.call('keymap.get', key))).toBe(toRead);
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(0);

  await settle(client.call('transfers.cancel', { target: id }));
  await settle(remap());
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(4);
});

test('no command waits for a flash', async () => {
  const { hub, id, client } = await during('firmware');
  const { signal: gone } = new AbortController();
  const caller: Caller = { gone, throwIfDropped: () => undefined, emit: () => undefined };
  const waiting: string[] = [];
  for (const [name, command] of COMMANDS) {
    // It waits for its code to load.
    if (name === 'demo.start') continue;
    const run = async () => command.run({ keyboard: id, choice: 'store' }, hub, caller);
    if ((await atOnce(run())) === 'waiting') waiting.push(name);
  }
  expect(waiting).toEqual([]);
  expect(await settle(untilEnded(client, id))).toMatchObject({ status: 'completed' });
});

test('refused calls do not use up the limit of open calls', async () => {
  const { client, id, remap } = await during('firmware');
  for (let count = 0; count <= CLIENT_LIMITS.calls; count++) {
    await expect(remap()).rejects.toMatchObject({ code: 'flash-running' });
  }
  await settle(client.call('transfers.cancel', { target: id }));
  expect(client.state.transfers?.[id]?.status).toBe('canceled');
});

test('a new definition is taken up after the transfer, which it does not disturb', async () => {
  const { hub, client, keyboard, id, key } = await during('screen');
  const before = hub.devices.get(id).keyboard();
  expect(await atOnce(hub.devices.get(id).restart())).toBe('done');
  expect(await atOnce(client.call('keymap.get', key))).toBe('done');
  await settle(untilEnded(client, id));
  await elapse(1000);
  expect(keyboard.transfers.received.screen).toEqual(screenFile());
  expect(hub.devices.get(id).keyboard()).not.toBe(before);
});

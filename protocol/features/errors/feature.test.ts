import { expect, test } from 'vitest';
import {
  attachClient,
  connect,
  settle,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { hubProblems } from '../../contract/problems';
import { MAX_LOGGED_COMMANDS } from '../../hub/command-log';
import { serialProblems } from '../../link/problems';
import { withCause } from '../../problem';

const key = { layer: 0, row: 0, col: 1 };

test('clearing empties the log of every client', async () => {
  const { client, hub, keyboard, id, errors } = await connect();
  const other = await attachClient(hub);
  keyboard.faults.damageEcho();
  await client.call('keymap.get', { keyboard: id, ...key });
  expect(errors()).toEqual(['incorrect-response']);
  await other.call('errors.clear', {});
  expect(errors()).toEqual([]);
});

test.each([
  ['keymap.set', { ...key, keycode: 'KC_B' }],
  ['macros.set', { index: 0, script: 'a secret that takes more than one report to write' }],
  ['actuation.setAp', { keys: [{ row: 0, col: 1 }], ap: 1 }],
] as const)('%s is listed wherever a pulled cable cuts it off', async (command, input) => {
  for (let reports = 1; ; reports++) {
    const { client, keyboard, id } = await connect({ config: { actuation: true } });
    keyboard.faults.unplugAfter(reports);
    const call = client.call(command, { keyboard: id, ...input } as never);
    if (
      await call.then(
        () => true,
        () => false,
      )
    )
      return expect(reports).toBeGreaterThan(1);
    expect(client.state.errors).toMatchObject([
      {
        problem: { code: 'change-cut-off', params: { command }, cause: { code: 'unplugged' } },
        device: { productName: 'Test Pad' },
      },
    ]);
    expect(JSON.stringify(client.state.errors)).not.toContain('secret');
  }
});

test('a queue of cut-off writes is listed once, and a cut-off read or a refusal not at all', async () => {
  const { client, keyboard, id, errors } = await connect();
  const set = (keycode: string) => client.call('keymap.set', { keyboard: id, ...key, keycode });
  await expect(set('KC_WAT')).rejects.toMatchObject({ code: 'unknown-keycode' });
  keyboard.faults.unplugAfter(1, { applied: false });
  await Promise.allSettled([
    client.call('macros.reload', { keyboard: id }),
    set('KC_B'),
    set('KC_C'),
  ]);
  expect(errors()).toEqual(['change-cut-off']);
});

test('a read-only hub keeps its log', async () => {
  const { client } = await connect({ allow: ['read', 'matrix'] });
  await expect(client.call('errors.clear', {})).rejects.toMatchObject({ code: 'not-allowed' });
});

test('the command log has requests and replies, but no macro text and no key presses', async () => {
  const { client, hub, keyboard, id } = await connect();
  await client.call('keymap.set', { keyboard: id, ...key, keycode: 'KC_B' });
  await client.call('macros.set', { keyboard: id, index: 0, script: 'zzzz' });
  const { services } = hub.devices.get(id).keyboard();
  for (const col of [0, 1, 2]) {
    keyboard.press(0, col);
    await services.matrix!.read();
  }
  const log = await client.call('errors.commandLog', {});
  expect(log[0]).toMatchObject({ keyboard: id, request: '01', reply: '01 00 0c', count: 1 });
  expect(log.map(({ request }) => request)).toContain('05 00 00 01 00 05');
  expect(log.map(({ command }) => command)).toContain('setMacroBuffer');
  expect(JSON.stringify(log)).not.toContain('7a 7a');
  expect(log.at(-1)).toMatchObject({ request: '02 03 …', reply: '02 03 …', count: 3 });
});

test('neither log holds a serial number, and the command log still tells twins apart', async () => {
  const { client, hub, adapter, id } = await connect({ serialNumber: 'KW-70412' });
  adapter.plug(virtualKeyboard({ serialNumber: 'KW-70413' }));
  await client.until(({ keyboards }) => Object.values(keyboards)[1]?.label);
  const busy = { port: '/dev/tty.usbmodemKW_704121', detail: 'kw-70413 is busy' };
  const cause = serialProblems.problem('serial-open-failed', busy);
  hub.devices.get(id).logError(withCause(hubProblems.problem('no-keyboard', { id }), cause));
  const log = await client.call('errors.commandLog', {});
  expect(new Set(log.map(({ keyboard }) => keyboard))).toEqual(
    new Set(['4b57:0f01', '4b57:0f01-2']),
  );
  expect(client.state.errors[0]?.problem.cause?.params.port).toBe('/dev/tty.usbmodem…1');
  expect(JSON.stringify([log, client.state.errors])).not.toContain('7041');
});

test('the command log keeps the newest, and a request that was never answered', async () => {
  useFakeClock();
  const { client, hub, keyboard, id } = await connect();
  const { services } = hub.devices.get(id).keyboard();
  for (let sent = 0; sent < MAX_LOGGED_COMMANDS; sent++) {
    await settle(services.keymap.readKey({ ...key, col: sent % 2 }));
  }
  keyboard.faults.asleep = true;
  await expect(settle(services.macros!.readRoom())).rejects.toMatchObject({
    code: 'not-answering',
  });
  const log = await client.call('errors.commandLog', {});
  expect(log).toHaveLength(MAX_LOGGED_COMMANDS);
  expect(log[0]?.command).toBe('getKeycode');
  expect(log.at(-1)?.command).toBe('getMacroCount');
  expect(log.at(-1)).not.toHaveProperty('reply');
});

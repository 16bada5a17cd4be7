import { describe, expect, onTestFinished, test } from 'vitest';
import {
  attachClient,
  connect,
  settle,
  untilLoaded,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { hasSocat, serialOnTerminal } from '../../../tests/support/pseudo-terminal';
import { LIGHTS, mediaConfig, screenFile, transfer, uf2 } from '../../../tests/support/transfers';
import { sendFile, untilEnded } from '../../client/send-file';

const completed = { status: 'completed' };
const failed = (code: string) => ({ status: 'failed', problem: { code } });

describe.each(['HID', 'serial', 'answered serial'])('over %s', (wire) => {
  async function open() {
    useFakeClock();
    const rig = await connect({ config: mediaConfig(wire !== 'HID'), replyMs: 1 });
    rig.keyboard.transfers.answersChunks = wire === 'answered serial';
    rig.keyboard.serial.packetMs = 1;
    const send = () => settle(transfer(rig, 'screen', screenFile()));
    return { ...rig, send, device: rig.keyboard.transfers };
  }

  test('lights arrive as HSV, and a screen file as it is', async () => {
    const rig = await open();
    expect(await settle(transfer(rig, 'lights', LIGHTS))).toMatchObject(completed);
    expect(await rig.send()).toMatchObject({ ...completed, sentBytes: 276 });
    const hsv = Uint8Array.of(0, 255, 255, 85, 255, 255, 170, 255, 128);
    const lights = { frames: 1, fps: 10, rows: 1, cols: 3, hsv };
    expect(rig.device.received).toEqual({ lights, screen: screenFile() });
    expect(rig.keyboard.serial.packetCount).toBe(wire === 'HID' ? 0 : 8);
  });

  test('it outlives its client, keeps a second out, and another client cancels it', async () => {
    const rig = await open();
    const first = await attachClient(rig.hub);
    await sendFile(first, { keyboard: rig.id, kind: 'screen', bytes: screenFile() });
    first.close();
    await settle(rig.client.until(({ transfers }) => transfers?.[rig.id]?.sentBytes || undefined));
    await expect(rig.send()).rejects.toMatchObject({ code: 'transfer-running' });
    await settle(rig.client.call('transfers.cancel', { target: rig.id }));
    expect(await untilEnded(rig.client, rig.id)).toMatchObject({ status: 'canceled' });
    expect(rig.device).toMatchObject({ cancelCount: 1 });
    expect(await rig.send()).toMatchObject(completed);
  });
});

const swapped = Uint8Array.of(...uf2().subarray(512, 1024), ...uf2().subarray(0, 512));

test.each([
  ['lights', 'transfer-empty', new Uint8Array()],
  ['lights', 'lights-invalid', LIGHTS.subarray(0, 38)],
  ['screen', 'screen-wrong-size', screenFile(8, 8)],
  ['screen', 'media-cut-off', screenFile().subarray(0, 100)],
  ['firmware', 'not-uf2', screenFile()],
  ['firmware', 'uf2-cut-off', uf2().subarray(0, 1024)],
  ['firmware', 'uf2-cut-off', uf2().subarray(0, 700)],
  ['firmware', 'uf2-out-of-order', swapped],
  ['firmware', 'uf2-damaged', uf2().fill(0, 512, 516)],
  ['firmware', 'wrong-family', uf2(7)],
  ['firmware', 'transfer-too-large', new Uint8Array(2 ** 24 + 1)],
] as const)(
  'a bad %s file is refused with %s before anything is sent',
  async (kind, code, bytes) => {
    const rig = await connect({ config: mediaConfig() });
    await expect(transfer(rig, kind, bytes, { acceptFamily: true })).rejects.toMatchObject({
      code,
    });
    expect(rig.keyboard.serial.packetCount).toBe(0);
  },
);

test('a read-only keyboard takes nothing, and a flash needs its own class', async () => {
  const newer = await connect({ config: mediaConfig(), protocol: 99 });
  await expect(transfer(newer, 'lights', LIGHTS)).rejects.toMatchObject({ code: 'read-only' });
  const rig = await connect({ config: mediaConfig(), allow: ['read', 'write'] });
  await expect(transfer(rig, 'firmware', uf2())).rejects.toMatchObject({ code: 'not-allowed' });
});

test.each([
  ['KW-A', 'KW-B'],
  [undefined, undefined],
])('twins with serial numbers %s and %s each get their own file', async (own, other) => {
  const rig = await connect({ config: mediaConfig(), serialNumber: own });
  const twin = virtualKeyboard({ config: mediaConfig(), serialNumber: other });
  rig.adapter.plug(twin);
  await rig.hub.devices.scan();
  const { ports } = await rig.client.call('transfers.ports', { keyboard: rig.id });
  if (!own)
    await expect(transfer(rig, 'lights', LIGHTS)).rejects.toMatchObject({ code: 'port-unclear' });
  await transfer(rig, 'lights', LIGHTS, { port: own ? undefined : ports[0]!.id });
  expect([rig.keyboard.serial.packetCount, twin.serial.packetCount]).toEqual([2, 0]);
});

test('a transfer holds up no other keyboard, but keeps its port to itself', async () => {
  useFakeClock();
  const rig = await connect({ config: mediaConfig() });
  const twin = virtualKeyboard({ config: mediaConfig() });
  rig.adapter.plug(twin);
  await settle(rig.hub.devices.scan());
  const id = await settle(
    rig.client.until(({ keyboards }) => Object.keys(keyboards).find((each) => each !== rig.id)),
  );
  await settle(untilLoaded(rig.client, id));
  const [own, other] = (await rig.client.call('transfers.ports', { keyboard: rig.id })).ports;
  rig.keyboard.serial.packetMs = 1000;
  await sendFile(rig.client, {
    keyboard: rig.id,
    kind: 'screen',
    bytes: screenFile(),
    port: own!.id,
  });

  const toTwin = (port: number) => settle(transfer({ ...rig, id }, 'lights', LIGHTS, { port }));
  await expect(toTwin(own!.id)).rejects.toMatchObject({ code: 'transfer-running' });
  expect(await toTwin(other!.id)).toMatchObject(completed);
  expect(twin.transfers.received.lights).toMatchObject({ frames: 1 });
  expect(rig.client.state.transfers?.[rig.id]?.status).toBe('saving');
  expect(await settle(untilEnded(rig.client, rig.id))).toMatchObject(completed);
  expect(rig.keyboard.transfers.received.screen).toEqual(screenFile());
});

test('after a flash the layout from before is offered back', async () => {
  const rig = await connect({ config: mediaConfig() });
  await rig.client.call('keymap.set', { keyboard: rig.id, layer: 0, row: 0, col: 0, keycode: 4 });
  const end = await transfer(rig, 'firmware', uf2());
  expect(end).toMatchObject(completed);
  expect(rig.keyboard.transfers.received.firmware).toEqual(uf2());
  await rig.client.until(
    ({ keyboards }) => (keyboards[rig.id] as any)?.firmwareVersion || undefined,
  );
  const { history } = await untilLoaded(rig.client, rig.id);
  expect(history?.recovery).toMatchObject({ id: end.snapshotId, reason: 'flash' });
});

test('an update whose file cannot be fetched fails, and sends nothing', async () => {
  const config = { ...mediaConfig(), firmware: '1.0.0', firmwareFile: 'a.uf2' };
  const rig = await connect({ config, bundledFirmware: () => Promise.reject(new Error('404')) });
  await rig.client.call('firmware.update', { keyboard: rig.id });
  expect(await untilEnded(rig.client, rig.id)).toMatchObject(failed('bundled-firmware-failed'));
  expect(rig.keyboard.serial.packetCount).toBe(0);
});

test.skipIf(!hasSocat)('the real serialport joins replies, and notices an unplug', async () => {
  const rig = await connect({ config: mediaConfig() });
  const { serial, close } = await serialOnTerminal(rig.keyboard);
  onTestFinished(close);
  Object.assign(rig.adapter, { serial });
  expect(await transfer(rig, 'screen', screenFile())).toMatchObject(completed);
  await expect.poll(() => rig.keyboard.transfers.received.screen).toEqual(screenFile());
  delete rig.keyboard.transfers.received.screen;
  rig.keyboard.transfers.answersChunks = true;
  expect(await transfer(rig, 'screen', screenFile())).toMatchObject(completed);
  expect(rig.keyboard.transfers.received.screen).toEqual(screenFile());
  rig.keyboard.transfers.refuses = 100;
  expect(await transfer(rig, 'screen', screenFile())).toMatchObject(failed('device-refused'));
  await expect.poll(() => rig.keyboard.transfers.cancelCount).toBe(1);
  rig.keyboard.transfers.refuses = undefined;
  rig.keyboard.serial.faults.unplugAfter(3);
  expect(await transfer(rig, 'screen', screenFile())).toMatchObject(failed('serial-lost'));
});

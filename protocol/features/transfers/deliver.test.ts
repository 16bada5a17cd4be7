import { describe, expect, test } from 'vitest';
import { connect, elapse, type RigOptions, settle, useFakeClock } from '../../../tests/support/hub';
import { LIGHTS, mediaConfig, screenFile, transfer } from '../../../tests/support/transfers';

const CANCEL = 0xe2;

describe.each(['HID', 'serial', 'answered serial'])('a failed transfer over %s', (wire) => {
  async function open(options: RigOptions = {}) {
    useFakeClock();
    /** The transfer commands that reached the keyboard, on either wire. */
    const commands: number[] = [];
    const note = (direction: string, [command = 0]: Uint8Array) =>
      direction.startsWith('>') && command >= 0xc0 && commands.push(command);
    const config = mediaConfig(wire !== 'HID');
    const rig = await connect({ config, replyMs: 1, onReport: note, onPacket: note, ...options });
    rig.keyboard.transfers.answersChunks = wire === 'answered serial';
    rig.keyboard.serial.packetMs = 1;
    const { faults } = wire === 'HID' ? rig.keyboard : rig.keyboard.serial;
    const send = () => settle(transfer(rig, 'screen', screenFile()));
    return { ...rig, commands, faults, send };
  }

  test.each(['start', 100, 275] as const)('is canceled once after status 238 at %s', async (at) => {
    const { keyboard, commands, send } = await open();
    keyboard.transfers.refuses = at;
    expect(await send()).toMatchObject({ problem: { code: 'device-refused' } });
    expect(commands.indexOf(CANCEL)).toBe(commands.length - 1);
    keyboard.transfers.refuses = undefined;
    expect(await send()).toMatchObject({ status: 'completed' });
    expect(keyboard.transfers.received.screen).toEqual(screenFile());
  });

  const skips = wire === 'serial' ? [0] : [0, 2];
  test.each(skips)('is canceled when replies stop after %i', async (skip) => {
    const { keyboard, commands, faults, send } = await open();
    faults.drop(100, { skip });
    const code = wire === 'HID' ? 'not-answering' : 'serial-silent';
    expect(await send()).toMatchObject({ problem: { code } });
    expect(commands.at(-1)).toBe(CANCEL);
    expect(keyboard.transfers.cancelCount).toBe(1);
  });

  test.each([
    ['is canceled when the unplugged keyboard is back', 'KW-A', 0, 1],
    ['is not canceled on what may be another keyboard', undefined, 0, 0],
    ['is not canceled an hour later', 'KW-A', 3_600_000, 0],
  ])('%s', async (_, serialNumber, awayMs, cancelCount) => {
    const { keyboard, faults, send, replug } = await open({ serialNumber });
    faults.unplugAfter(3);
    const code = wire === 'HID' ? 'unplugged' : 'serial-lost';
    expect(await send()).toMatchObject({ problem: { code } });
    await elapse(awayMs);
    await settle(replug());
    expect(await send()).toMatchObject({ status: 'completed' });
    await settle(replug());
    expect(keyboard.transfers.cancelCount).toBe(cancelCount);
  });

  test('of lights is not canceled, since that would reset the screen', async () => {
    const rig = await open();
    rig.keyboard.transfers.refuses = 0;
    expect(await settle(transfer(rig, 'lights', LIGHTS))).toMatchObject({ status: 'failed' });
    expect(rig.commands).not.toContain(CANCEL);
  });
});

test('a keyboard that slept through the cancel gets it again when it wakes', async () => {
  useFakeClock();
  const rig = await connect({ config: mediaConfig(false) });
  rig.keyboard.faults.asleep = true;
  const end = await settle(transfer(rig, 'screen', screenFile()));
  expect(end).toMatchObject({ problem: { code: 'not-answering' } });
  rig.keyboard.faults.asleep = false;
  await elapse(10_000);
  expect(rig.keyboard.transfers.cancelCount).toBe(1);
});

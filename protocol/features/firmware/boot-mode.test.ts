import { describe, expect, test } from 'vitest';
import {
  connect,
  elapse,
  type RigOptions,
  settle,
  useFakeClock,
  virtualKeyboard,
} from '../../../tests/support/hub';
import { mediaConfig, transfer, uf2 } from '../../../tests/support/transfers';
import { BUILT_IN_CONFIGS } from '../../formats/device-config';

const [QK80, UNKNOWN] = [0x514b4d02, 7];
const JUMP = 0x0b;
const completed = { status: 'completed' };
const namesPad = { code: 'unknown-boot-device', message: expect.stringContaining('for Test Pad') };

async function open(options: RigOptions = {}) {
  useFakeClock();
  const usual = { config: mediaConfig(), configs: BUILT_IN_CONFIGS, serialNumber: 'KW-A' };
  const rig = await connect({ ...usual, ...options });
  return {
    ...rig,
    async cutFlash() {
      rig.keyboard.serial.faults.unplugAfter(9);
      expect(await settle(transfer(rig, 'firmware', uf2()))).toMatchObject({ status: 'failed' });
    },
    async plugInBootMode(keyboard = rig.keyboard) {
      await settle(rig.unplug());
      keyboard.isInBootMode = true;
      rig.adapter.plug(keyboard);
      return keyboard;
    },
    flashBoot: (bytes: Uint8Array, acceptFamily?: boolean) =>
      settle(transfer({ ...rig, id: 'boot' }, 'firmware', bytes, { acceptFamily })),
  };
}

test.each([
  ['a keyboard that was seen', undefined, namesPad],
  ['one that only has a config', QK80, { ...namesPad, message: expect.stringContaining('QK80') }],
  ['an unknown family', UNKNOWN, { code: 'unknown-family' }],
])(
  'a strange boot device gets the firmware of %s only after a yes',
  async (_, family, question) => {
    const rig = await open();
    const stranger = await rig.plugInBootMode(virtualKeyboard({ serialNumber: 'KW-B' }));
    await expect(rig.flashBoot(uf2(family))).rejects.toMatchObject(question);
    expect(stranger.serial.packetCount).toBe(0);
    expect(await rig.flashBoot(uf2(family), true)).toMatchObject(completed);
    expect(stranger.transfers.received.firmware).toEqual(uf2(family));
  },
);

describe('a keyboard that was seen to enter boot mode', () => {
  test('by a failed flash takes its own firmware unasked, and no other board’s', async () => {
    const rig = await open();
    await rig.cutFlash();
    await rig.plugInBootMode();
    await expect(rig.flashBoot(uf2(QK80), true)).rejects.toMatchObject({ code: 'wrong-family' });
    await expect(rig.flashBoot(uf2(UNKNOWN))).rejects.toMatchObject({ code: 'unknown-family' });
    const queryReply = expect.stringMatching(/^ef/);
    expect(await rig.flashBoot(uf2())).toMatchObject({ ...completed, queryReply });
  });

  test('by a jump takes its own firmware unasked', async () => {
    const rig = await open({
      onReport: (_, [command]): unknown => command === JUMP && rig.keyboard.faults.unplugAfter(1),
    });
    await settle(rig.client.call('debug.jumpToBootloader', { keyboard: rig.id }));
    await rig.plugInBootMode();
    expect(await rig.flashBoot(uf2())).toMatchObject(completed);
  });
});

describe('the user is asked all the same', () => {
  test('where another board took the place of the failed one', async () => {
    const rig = await open();
    await rig.cutFlash();
    await rig.plugInBootMode(virtualKeyboard({ serialNumber: 'KW-B' }));
    await expect(rig.flashBoot(uf2())).rejects.toMatchObject(namesPad);
  });

  test.each([undefined, '0123456789'])('where the serial number is %s', async (serialNumber) => {
    const rig = await open({ serialNumber });
    await rig.cutFlash();
    await rig.plugInBootMode();
    await expect(rig.flashBoot(uf2())).rejects.toMatchObject(namesPad);
  });

  test('where the keyboard has run since the failed flash', async () => {
    const rig = await open();
    await rig.cutFlash();
    await settle(rig.replug());
    await rig.plugInBootMode();
    await expect(rig.flashBoot(uf2())).rejects.toMatchObject(namesPad);
  });

  test('an hour later', async () => {
    const rig = await open();
    await rig.cutFlash();
    await elapse(3_600_000);
    await rig.plugInBootMode();
    await expect(rig.flashBoot(uf2())).rejects.toMatchObject(namesPad);
  });
});

import { describe, expect, onTestFinished, test } from 'vitest';
import { readDefinition } from '../../protocol/definitions/check';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { runCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import {
  createTestbed,
  hasUmockdev,
  startDaemonOnHidraw,
  type HidrawDevice,
} from '../support/umockdev';
import {
  connect,
  failure,
  list,
  PAD,
  PAD_ID,
  PAD_IDS,
  printed,
  untilStatus,
  virtualPad,
  writeJson,
} from './fixtures';

const newPad = () =>
  new VirtualKeyboard({ definition: readDefinition('pad.json', JSON.stringify(PAD)) });

async function folderWithDraft(): Promise<string> {
  const dataDir = tempFolder();
  const file = writeJson(tempFolder(), 'pad.json', PAD);
  expect((await runCli(['definitions', 'add', file, '--data-dir', dataDir])).code).toBe(0);
  return dataDir;
}

async function plugIn(...variants: Partial<HidrawDevice>[]) {
  const devices = variants.map((variant) => ({ keyboard: newPad(), ids: PAD_IDS, ...variant }));
  const { cli, nodes, close } = await createTestbed(devices);
  onTestFinished(close);
  const dataDir = await folderWithDraft();
  return {
    cli,
    nodes,
    keyboards: devices.map(({ keyboard }) => keyboard),
    run: (...args: string[]) => runCli([...args, '--data-dir', dataDir], cli),
    list: () => list(['--data-dir', dataDir], cli),
    serve: () => startDaemon([], { ...cli, dataDir }),
  };
}

describe.runIf(hasUmockdev)('the real node-hid', () => {
  test('a command opens the raw HID interface, and no other', async () => {
    const bed = await plugIn({ usage: '0631FF0961' }, { usage: '0660FF0974' }, {});
    expect(await bed.run('set', '1', '0,2', 'KC_ESC')).toEqual(printed('KC_ESC'));
    expect(bed.keyboards[2]!.keycodeAt(1, 0, 2)).toBe(0x29);
    expect(bed.nodes.map(({ reportIds }) => [...reportIds])).toEqual([[], [], [0]]);
  });

  test('the daemon follows an unplug and a replug', async () => {
    const keyboard = newPad();
    const dataDir = await folderWithDraft();
    const daemon = await startDaemonOnHidraw(keyboard, PAD_IDS, [], { dataDir });
    onTestFinished(async () => void (await daemon.stop()));
    const client = await connect(daemon);
    const key = { keyboard: PAD_ID, layer: 1, row: 1, col: 1 };
    await untilStatus(client, 'ready');
    await client.call('keymap.set', { ...key, keycode: 'KC_A' });
    expect(keyboard.keycodeAt(1, 1, 1)).toBe(4);
    await daemon.unplug();
    await untilStatus(client, undefined);
    await daemon.replug();
    await untilStatus(client, 'ready');
    expect(await client.call('keymap.get', key)).toEqual({ name: 'KC_A', value: 4 });
    expect((await daemon.stop()).code).toBe(0);
  });

  test('a second of one model is found with no client there, and told apart', async () => {
    const bed = await plugIn({}, {});
    await bed.nodes[1]!.unplug();
    await bed.serve();
    expect(await bed.list()).toHaveLength(1);
    await bed.nodes[1]!.replug();
    await expect.poll(() => bed.keyboards[1]!.requests).not.toEqual([]);
    await bed.run('set', '0', '0,0', 'KC_A', '--device', `${PAD_ID}-2`);
    expect(bed.keyboards.map((keyboard) => keyboard.keycodeAt(0, 0, 0))).toEqual([0, 4]);
  });

  test('a keyboard that we may not open says so, and connects once we may', async () => {
    const bed = await plugIn({});
    bed.nodes[0]!.chmod(0o000);
    expect(await bed.list()).toMatchObject([{ status: 'no-permission', protocol: null }]);
    expect(await bed.run('get', '0', '0,0')).toEqual(failure(1, 'keywright doctor'));
    expect(await bed.run('doctor', '--port', '0')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(
        '{idVendor}=="4b57", ATTRS{idProduct}=="7e57", TAG+="uaccess"',
      ),
    });
    const client = await connect(await bed.serve());
    await untilStatus(client, 'no-permission');
    bed.nodes[0]!.chmod(0o600);
    await untilStatus(client, 'ready');
  });

  test('an open that fails otherwise is not blamed on permissions', async () => {
    const bed = await plugIn({ broken: true });
    expect(await bed.list()).toMatchObject([{ status: 'failed' }]);
    expect(await bed.run('get', '0', '0,0')).toEqual(failure(1, /Could not open.*HIDRAW/));
  });

  test('a keyboard has one writer, across data folders, until that is killed', async () => {
    const bed = await plugIn({});
    const holder = await startDaemon([], { ...bed.cli, dataDir: await folderWithDraft() });
    await untilStatus(await connect(holder), 'ready');
    expect(await bed.run('set', '0', '0,0', 'KC_A')).toEqual(failure(1, 'in use by another'));
    expect(bed.keyboards[0]!.keycodeAt(0, 0, 0)).toBe(0);
    await holder.stop('SIGKILL');
    expect(await bed.run('set', '0', '0,0', 'KC_A')).toEqual(printed('KC_A'));
  });

  test('--virtual leaves real keyboards alone', async () => {
    const bed = await plugIn({});
    expect(await bed.run('set', '0', '0,0', 'KC_A', ...virtualPad().args)).toEqual(printed('KC_A'));
    expect(bed.keyboards[0]!.requests).toEqual([]);
  });

  test('a missing definition and a missing keyboard each say what to do', async () => {
    const bed = await plugIn({ ids: { vendorId: 1, productId: 2 } });
    expect(await bed.run('get', '0', '0,0')).toEqual(failure(1, 'definitions add'));
    await bed.nodes[0]!.unplug();
    expect(await bed.list()).toEqual([]);
    expect(await bed.run('get', '0', '0,0')).toEqual(failure(1, 'No keyboard found'));
  });
});

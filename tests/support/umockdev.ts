import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  mkdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { formatUsbIds, type UsbIds } from '../../protocol/usb-id';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { homeEnv, tempFolder, UNPRIVILEGED, type CliOptions } from './cli';
import { startDaemon, type DaemonOptions, type TestDaemon } from './daemon';
import { serialOnTerminal } from './pseudo-terminal';

/** Whether the real node-hid can be given a mocked /dev/hidraw here. */
export const hasUmockdev =
  spawnSync('umockdev-run', ['--version']).status === 0 && spawnSync('socat', ['-V']).status === 0;

if (!hasUmockdev) {
  const message = 'umockdev and socat are not installed (Linux only)';
  if (process.env.KEYWRIGHT_REQUIRE_ALL) throw new Error(message);
  console.warn(`${message}: skipping the tests of the real node-hid.`);
}

/** hidapi writes a report id before the 32 bytes. */
const WRITE_BYTES = 33;
const DESCRIPTOR_TAIL = 'A1010962150026FF009520750881020963150026FF00952075089102C0';

export interface HidrawDevice {
  keyboard: VirtualKeyboard;
  ids: UsbIds;
  /** The report descriptor's first five bytes. By default usage page 0xFF60, usage 0x61. */
  usage?: string;
  /** The node is the keyboard's debug console, and not its raw HID interface. */
  isConsole?: boolean;
  /** The node opens, but is not a hidraw device. */
  broken?: boolean;
  /** Such as `ttyACM0`: a second interface of the same USB device. */
  serialPort?: string;
}

export interface HidrawNode {
  /** The report ids that the host wrote. */
  reportIds: Set<number>;
  unplug(): Promise<void>;
  replug(): Promise<void>;
  chmod(mode: number): void;
}

export interface Testbed {
  /** Processes started with these options see the mocked devices and no others. */
  cli: CliOptions;
  nodes: HidrawNode[];
  ports: Pick<HidrawNode, 'chmod'>[];
  close(): Promise<void>;
}

/** A mocked /sys and /dev, where each hidraw node is a pseudo-terminal with a keyboard behind it. */
export async function createTestbed(devices: HidrawDevice[]): Promise<Testbed> {
  const folder = tempFolder();
  const [description, ioctl] = [join(folder, 'devices.umockdev'), join(folder, 'hidraw.ioctl')];
  writeFileSync(description, devices.map(describe).join(''));
  writeFileSync(ioctl, 'HIDIOCGRDESCSIZE 0 22000000\n');
  const ioctls = devices.flatMap(({ broken }, n) =>
    broken ? [] : ['-i', `/dev/hidraw${n}=${ioctl}`],
  );
  // The testbed lives until this shell's input closes, so several processes can share it.
  const script = 'echo "$UMOCKDEV_DIR $LD_PRELOAD"; read _';
  const holder = spawn('umockdev-run', ['-d', description, ...ioctls, '--', 'sh', '-c', script]);
  const [root, preload] = (await lineOf(holder, 'stdout', /^(\S+) (\S+)$/)) as [string, string];

  const nodes = devices.map((device, n) => createNode(root, `hidraw${n}`, device));
  for (const node of nodes) await node.replug();
  const ports: Awaited<ReturnType<typeof createPort>>[] = [];
  for (const { keyboard, serialPort } of devices) {
    if (serialPort) ports.push(await createPort(join(root, 'dev', serialPort), keyboard));
  }
  return {
    cli: {
      env: { ...homeEnv(folder), UMOCKDEV_DIR: root, LD_PRELOAD: preload },
      prefix: UNPRIVILEGED,
    },
    nodes,
    ports,
    async close() {
      for (const port of ports) port.close();
      for (const node of nodes) await node.unplug();
      await end(holder, () => holder.stdin.end());
    },
  };
}

/** A daemon on the real node-hid. The keyboard brings no definition: add one, or mock the upstream. */
export async function startDaemonOnHidraw(
  keyboard: VirtualKeyboard,
  ids: UsbIds,
  args: string[] = [],
  options: Pick<DaemonOptions, 'dataDir' | 'port'> = {},
): Promise<TestDaemon & HidrawNode> {
  const testbed = await createTestbed([{ keyboard, ids }]);
  const daemon = await startDaemon(args, { ...options, ...testbed.cli }).catch(async (error) => {
    await testbed.close();
    throw error;
  });
  return {
    ...daemon,
    ...testbed.nodes[0]!,
    stop: (signal) => daemon.stop(signal).finally(testbed.close),
  };
}

function createNode(root: string, name: string, { keyboard, isConsole }: HidrawDevice): HidrawNode {
  const node = join(root, 'dev', name);
  const listed = join(root, 'sys/class/hidraw', name);
  const hidden = join(root, name);
  const udevLink = join(root, 'dev/char', name);
  const reportIds = new Set<number>();
  let cable: ChildProcess | undefined;
  rmSync(node);
  renameSync(listed, hidden);
  mkdirSync(join(root, 'dev/char'), { recursive: true });
  const self: HidrawNode = {
    reportIds,
    chmod: (mode) => chmodSync(readlinkSync(node), mode),
    async replug() {
      if (cable) return;
      const socat = (cable = spawn('socat', ['-d', '-d', 'pty,raw,echo=0', 'stdio']));
      // The terminal is named before it is made raw.
      const [[terminal]] = await Promise.all([
        lineOf(socat, 'stderr', /PTY is (\S+)/),
        lineOf(socat, 'stderr', /starting data transfer/),
      ]);
      const stopListening = (isConsole ? keyboard.console! : keyboard).listen({
        report: (bytes) => socat.stdin.write(bytes),
        lost: () => void self.unplug(),
      });
      // A reply may be on its way when the cable is pulled.
      socat.on('exit', stopListening).stdin.on('error', stopListening);
      socat.stdout.on('readable', () => {
        for (let bytes; (bytes = socat.stdout.read(WRITE_BYTES));) {
          reportIds.add(bytes[0]);
          keyboard.receive(new Uint8Array(bytes.subarray(1)));
        }
      });
      symlinkSync(terminal!, node);
      renameSync(hidden, listed);
      symlinkSync(node, udevLink);
    },
    async unplug() {
      const socat = cable;
      if (!socat) return;
      cable = undefined;
      renameSync(listed, hidden);
      rmSync(udevLink);
      rmSync(node);
      await end(socat, () => socat.kill());
    },
  };
  return self;
}

async function createPort(node: string, keyboard: VirtualKeyboard) {
  const { info, close } = await serialOnTerminal(keyboard);
  rmSync(node);
  symlinkSync(info.name, node);
  return { close, chmod: (mode: number) => chmodSync(info.name, mode) };
}

function describe(device: HidrawDevice, n: number): string {
  const { ids, isConsole, usage = isConsole ? '0631FF0974' : '0660FF0961', serialPort } = device;
  const [vendor, product] = formatUsbIds(ids).toUpperCase().split(':');
  const usb = `/devices/usb1/1-${n + 1}`;
  const usbInterface = `${usb}/1-${n + 1}:1.1`;
  const hidName = `0003:${vendor}:${product}.000${n + 1}`;
  const port = `P: ${usb}/1-${n + 1}:1.2/tty/${serialPort}
N: ${serialPort}
E: DEVNAME=/dev/${serialPort}
E: SUBSYSTEM=tty
E: ID_VENDOR_ID=${vendor}
E: ID_MODEL_ID=${product}
A: dev=166:${n}

`;
  return `${serialPort ? port : ''}P: ${usbInterface}/${hidName}/hidraw/hidraw${n}
N: hidraw${n}
E: DEVNAME=/dev/hidraw${n}
E: SUBSYSTEM=hidraw
A: dev=240:${n}
L: device=../../../${hidName}

P: ${usbInterface}/${hidName}
E: SUBSYSTEM=hid
E: HID_ID=0003:0000${vendor}:0000${product}
E: HID_NAME=Mocked keyboard
E: HID_UNIQ=
H: report_descriptor=${usage}${DESCRIPTOR_TAIL}

P: ${usbInterface}
E: SUBSYSTEM=usb
E: DEVTYPE=usb_interface
A: bInterfaceNumber=01

P: ${usb}
E: SUBSYSTEM=usb
E: DEVTYPE=usb_device
A: manufacturer=Keywright
A: product=Mocked keyboard
A: bcdDevice=0001

`;
}

/** The groups of the first line that matches. */
function lineOf(child: ChildProcess, stream: 'stdout' | 'stderr', form: RegExp): Promise<string[]> {
  let errors = '';
  child.stderr!.on('data', (text) => (errors += text));
  return new Promise((resolve, reject) => {
    createInterface(child[stream]!).on('line', (line) => {
      const match = form.exec(line);
      if (match) resolve(match.slice(1));
    });
    child.on('error', reject).on('close', () => reject(new Error(`${child.spawnfile}: ${errors}`)));
  });
}

async function end(child: ChildProcess, ask: () => void): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const exited = once(child, 'exit');
  ask();
  await exited;
}

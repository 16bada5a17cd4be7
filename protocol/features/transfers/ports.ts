import type { Device } from '../../hub/device';
import { realSerialNumber } from '../../hub/identity';
import type { Keyboard } from '../../hub/connected-keyboard';
import type { Services } from '../../hub/context';
import { DEFAULT_TIMING } from '../../link/link';
import type { SerialAdapter, SerialPortInfo } from '../../link/serial-adapter';
import { oncePer } from '../../once-per';
import { KeywrightError, messageOf, toProblem } from '../../problem';
import { formatUsbIds, type UsbIds } from '../../usb-id';
import { wireProblems } from '../../firmware/vendor/problems';
import { SerialLink } from '../../firmware/vendor/serial-link';
import { BOOT_DEVICE } from '../../firmware/vendor/transfer-ids';
import { transferProblems } from './problems';

/** A device may erase its flash before it answers. */
const DEADLINE_FACTOR = 2;

export interface Port {
  /** What commands call it, since they carry no paths. */
  readonly id: number;
  readonly adapter: SerialAdapter;
  readonly info: SerialPortInfo;
}

export interface Candidates {
  readonly ports: readonly Port[];
  /** Whether there is just one, and no doubt that it is the right one. */
  readonly isCertain: boolean;
}

const portIdsOf = oncePer<SerialAdapter, Map<string, number>>(() => new Map());
let portCount = 0;

const isSameModel = (a: UsbIds, b: UsbIds): boolean => formatUsbIds(a) === formatUsbIds(b);

async function listPorts(adapter: SerialAdapter | undefined): Promise<Port[]> {
  if (!adapter) return [];
  const ids = portIdsOf(adapter);
  const listed = await adapter.list().catch((error: unknown) => {
    if (error instanceof KeywrightError) throw error;
    throw wireProblems.error('serial-listing-failed', { detail: messageOf(error) }, error);
  });
  return listed.map((info) => {
    // Another device that takes the same name gets another id.
    const key = JSON.stringify(info);
    const id = ids.get(key) ?? ++portCount;
    ids.set(key, id);
    return { id, adapter, info };
  });
}

/** The ports with the keyboard's ids, less those that a serial number or a socket rules out. */
export async function portsOfDevice(hub: Services, device: Device): Promise<Candidates> {
  const { adapter, info, identity } = device;
  const location = await adapter.serial?.locate?.(info);
  const twins = hub.devices
    .all()
    .filter((other) => other !== device && other.adapter === adapter)
    .filter((other) => isSameModel(other.info, info));
  const isShared = twins.some((twin) => twin.identity.serialNumber === identity.serialNumber);
  const isOwn = ({ info: port }: Port): boolean | undefined => {
    if (location && port.location) return location === port.location;
    const serialNumber = realSerialNumber(port);
    if (!serialNumber || !identity.serialNumber || isShared) return undefined;
    return serialNumber.toLowerCase() === identity.serialNumber.toLowerCase();
  };
  const listed = await listPorts(adapter.serial);
  const ports = listed.filter((port) => isSameModel(port.info, info) && isOwn(port) !== false);
  const own = ports.filter(isOwn);
  if (own.length > 0) return { ports: own, isCertain: own.length === 1 };
  return { ports, isCertain: ports.length === 1 && twins.length === 0 };
}

export async function allPorts(hub: Services): Promise<Port[]> {
  return (await Promise.all(hub.devices.adapters().map(({ serial }) => listPorts(serial)))).flat();
}

export async function bootPorts(hub: Services): Promise<Candidates> {
  const ports = (await allPorts(hub)).filter(({ info }) => isSameModel(info, BOOT_DEVICE));
  return { ports, isCertain: ports.length === 1 };
}

function choose({ ports, isCertain }: Candidates, none: KeywrightError): Port {
  const [first] = ports;
  if (!first) throw none;
  if (isCertain) return first;
  const names = ports.map(({ info }) => info.name).join(', ');
  throw transferProblems.error('port-unclear', { ports: names });
}

function find(ports: readonly Port[], id: number): Port {
  const port = ports.find((each) => each.id === id);
  if (!port) throw transferProblems.error('port-gone');
  return port;
}

export async function keyboardPort({ hub, state }: Keyboard, chosenId?: number): Promise<Port> {
  const candidates = await portsOfDevice(hub, hub.devices.get(state.id));
  if (chosenId !== undefined) return find(candidates.ports, chosenId);
  return choose(candidates, transferProblems.error('no-serial-port', { name: state.name }));
}

/** Any port may be chosen but a running keyboard's, whose own checks and snapshot it would skip. */
export async function bootPort(hub: Services, chosenId?: number): Promise<Port> {
  if (chosenId === undefined) {
    return choose(await bootPorts(hub), transferProblems.error('no-boot-device'));
  }
  const port = find(await allPorts(hub), chosenId);
  for (const device of hub.devices.all()) {
    const name = device.connected()?.state.name;
    if (name === undefined || !isSameModel(device.info, port.info)) continue;
    const { ports } = await portsOfDevice(hub, device);
    if (ports.some(({ id }) => id === port.id))
      throw transferProblems.error('port-in-use', { name });
  }
  return port;
}

function usualDeadlineMs({ timing = DEFAULT_TIMING }: Services): number {
  return DEADLINE_FACTOR * timing.waitsMs.reduce((sum, waitMs) => sum + waitMs);
}

/** A port is open for one transfer only, so that other programs can have it in between. */
export async function withSerialLink<Result>(
  hub: Services,
  { adapter, info }: Port,
  work: (link: SerialLink) => Promise<Result>,
  deadlineMs = usualDeadlineMs(hub),
): Promise<Result> {
  const link = await SerialLink.open(adapter, info, {
    deadlineMs,
    skipped: (problem) => hub.errors.add(problem),
  });
  try {
    return await work(link);
  } finally {
    await link.close().catch((error: unknown) => hub.errors.add(toProblem(error)));
  }
}

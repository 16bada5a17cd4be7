import type { BootLoader } from '../../firmware/driver';
import type { SerialRoute } from '../../firmware/services';
import type { Device, HubContext, Keyboard } from '../../hub/context';
import { realSerialNumber } from '../../hub/identity';
import { serialProblems } from '../../link/problems';
import type { SerialAdapter, SerialPortInfo } from '../../link/serial-adapter';
import { oncePer } from '../../once-per';
import { KeywrightError, messageOf } from '../../problem';
import { formatUsbIds, type UsbIds } from '../../usb-id';
import { transferProblems } from './problems';

/** A device may erase its flash before it answers. */
const DEADLINE_FACTOR = 2;

export interface Port {
  /** Commands name a port by this id, since they carry no paths. */
  readonly id: number;
  readonly adapter: SerialAdapter;
  readonly info: SerialPortInfo;
}

export interface Candidates {
  readonly ports: readonly Port[];
  /** Whether there is exactly one port, and it is surely the right one. */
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
    throw serialProblems.error('serial-listing-failed', { detail: messageOf(error) }, error);
  });
  return listed.map((info) => {
    // A different device that appears under the same path gets a new id.
    const key = JSON.stringify(info);
    const id = ids.get(key) ?? ++portCount;
    ids.set(key, id);
    return { id, adapter, info };
  });
}

/**
 * The ports with the keyboard's USB ids, except those whose serial number or USB socket shows that
 * they are another's.
 */
export async function portsOfDevice(hub: HubContext, device: Device): Promise<Candidates> {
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

export async function allPorts(hub: HubContext): Promise<Port[]> {
  return (await Promise.all(hub.devices.adapters().map(({ serial }) => listPorts(serial)))).flat();
}

export async function bootPorts(hub: HubContext): Promise<Candidates> {
  const ports = (await allPorts(hub)).filter(({ info }) =>
    bootLoadersOf(hub).some(({ ids }) => isSameModel(info, ids)),
  );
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

/**
 * The user may choose any port but a running keyboard's, since flashing it this way would skip its
 * checks and its snapshot.
 */
export async function bootPort(hub: HubContext, chosenId?: number): Promise<Port> {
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

export const routeTo = ({ timing, errors }: HubContext, { adapter, info }: Port): SerialRoute => ({
  adapter,
  info,
  deadlineMs: DEADLINE_FACTOR * timing.waitsMs.reduce((sum, waitMs) => sum + waitMs),
  logError: (problem) => errors.add(problem),
});

const bootLoadersOf = ({ families }: HubContext): BootLoader[] =>
  families.flatMap(({ bootLoader }) => bootLoader ?? []);

/**
 * If the user has chosen a port with unknown ids, the first firmware family's boot loader is
 * assumed.
 */
export function bootLoaderFor(hub: HubContext, { info }: Port): BootLoader {
  const all = bootLoadersOf(hub);
  const loader = all.find(({ ids }) => isSameModel(info, ids)) ?? all[0];
  if (!loader) throw transferProblems.error('no-boot-device');
  return loader;
}

import type { AccessClass } from '../../contract/access';
import type { Caller } from '../../contract/caller';
import type { KeyboardIdentity } from '../../contract/state';
import type { HubContext } from '../../hub/context';
import { identityKey, realSerialNumber } from '../../hub/identity';
import type { HidAdapter, Unsubscribe } from '../../link/adapter';
import { Mutex } from '../../mutex';
import { toProblem } from '../../problem';
import { formatUsbIds } from '../../usb-id';
import { kioskProblems } from './problems';
import { pruneRecords } from './records';
import { type KioskSettings, readSettings, readStationName } from './settings';
import { Staff } from './staff';

export const KIOSK_ACCESS: readonly AccessClass[] = ['read', 'matrix'];

const PRUNE_EVERY_MS = 3_600_000;

export interface StationView {
  readonly name: string;
  readonly settings: KioskSettings;
  /** Keyboards without VIA firmware. They are listed, and never opened. */
  readonly plainKeyboards: readonly KeyboardIdentity[];
  /** The station's own keyboards, which staff type on. Plugging one in starts no test. */
  readonly ownIds: readonly string[];
}

declare module '../../contract/caller' {
  interface HubEvents {
    'kiosk.changed': StationView;
  }
}

const stations = new WeakMap<HubContext, Station>();

export function stationOf(hub: HubContext): Station {
  const station = stations.get(hub);
  if (!station) throw kioskProblems.error('not-a-kiosk');
  return station;
}

/** Turns a hub into a kiosk station. Returns a function that stops the station. */
export async function openStation(hub: HubContext, adapter?: HidAdapter): Promise<Unsubscribe> {
  const station = new Station(hub, adapter);
  const inBackground = (work: Promise<void>): Promise<void> =>
    work.catch((error: unknown) => hub.errors.add(toProblem(error)));
  await inBackground(station.list());
  await inBackground(pruneRecords(hub.store));
  stations.set(hub, station);
  const unwatch = adapter?.watch(() => void inBackground(station.list()));
  const timer = setInterval(() => void inBackground(pruneRecords(hub.store)), PRUNE_EVERY_MS);
  return () => {
    unwatch?.();
    clearInterval(timer);
    stations.delete(hub);
  };
}

export class Station {
  readonly staff: Staff;
  readonly #pages = new Set<Caller>();
  readonly #listings = new Mutex();
  #plainKeyboards: KeyboardIdentity[] = [];
  /**
   * A keyboard without VIA that is plugged in at the start counts as the station's own, until staff
   * say otherwise.
   */
  #idsAtStart?: string[];

  constructor(
    private readonly hub: HubContext,
    private readonly adapter?: HidAdapter,
  ) {
    this.staff = new Staff(hub.store);
  }

  /** Sends the view to this client, now and whenever it changes. */
  attend(caller: Caller): Promise<void> {
    if (!this.#pages.has(caller) && !caller.gone.aborted) {
      this.#pages.add(caller);
      caller.gone.addEventListener('abort', () => this.#pages.delete(caller));
    }
    return this.announce();
  }

  async announce(): Promise<void> {
    const { store } = this.hub;
    const [name, settings] = await Promise.all([readStationName(store), readSettings(store)]);
    const own = new Set(this.#idsAtStart);
    for (const { id, isOwn } of settings.ownKeyboards) own[isOwn ? 'add' : 'delete'](id);
    const view = { name, settings, plainKeyboards: this.#plainKeyboards, ownIds: [...own] };
    for (const page of this.#pages) page.emit('kiosk.changed', view);
  }

  list(): Promise<void> {
    return this.#listings.run(async () => {
      const found = new Map<string, KeyboardIdentity>();
      for (const info of (await this.adapter?.listPlainKeyboards?.()) ?? []) {
        const { vendorId, productId } = info;
        const known = { vendorId, productId, serialNumber: realSerialNumber(info) };
        const [id, name] = [identityKey(known), info.productName.trim() || formatUsbIds(info)];
        found.set(id, { ...known, id, name, isVirtual: false });
      }
      this.#plainKeyboards = [...found.values()];
      this.#idsAtStart ??= [...found.keys()];
      await this.announce();
    });
  }
}

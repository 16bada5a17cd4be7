import { ACCESS_CLASSES, type AccessClass } from '../contract/access';
import type { Channel } from '../contract/channel';
import { isOpenFile } from '../contract/open-file';
import { type DefinitionHosts, NO_HOSTS, type ReadFirmware } from '../contract/site';
import { VERSION } from '../contract/version';
import type { Catalog } from '../definitions/types';
import type { Families } from '../firmware/driver';
import { FAMILIES } from '../firmware/families';
import type { DeviceConfig } from '../formats/device-config';
import type { HidAdapter } from '../link/adapter';
import { DEFAULT_TIMING, type LinkTiming } from '../link/link';
import { commandsOf } from './command';
import { CommandLog } from './command-log';
import type { Command, Feature, HubContext, ScratchHub } from './context';
import { DeviceList } from './devices';
import { ErrorLog } from './error-log';
import { DefinitionLibrary } from './library';
import { MemoryStore } from './memory-store';
import { HUB_LIMITS, OpenCalls } from './open-calls';
import { serveClient } from './serve-client';
import { StateTree } from './state-tree';
import type { Store } from './store';

export interface HubOptions {
  readonly features: readonly Feature[];
  /** All by default. */
  readonly families?: Families;
  /** Without one, there are only demo keyboards. */
  readonly adapter?: HidAdapter;
  readonly store: Store;
  readonly catalog: Catalog;
  /** None by default. */
  readonly hosts?: DefinitionHosts;
  readonly configs: readonly DeviceConfig[];
  /** The classes of commands that clients may use; all by default. */
  readonly allow?: readonly AccessClass[];
  readonly timing?: LinkTiming;
  readonly readFirmware?: ReadFirmware;
}

/** Owns the keyboards and serves any number of clients. It runs alike in the daemon and in a page. */
export class Hub implements HubContext {
  readonly features: readonly Feature[];
  readonly families: Families;
  readonly devices: DeviceList = new DeviceList(this);
  readonly commandLog = new CommandLog();
  readonly state: StateTree;
  readonly errors: ErrorLog;
  readonly library: DefinitionLibrary;
  readonly store: Store;
  readonly configs: readonly DeviceConfig[];
  readonly timing: LinkTiming;
  readonly readFirmware?: ReadFirmware;
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #adapter?: HidAdapter;
  readonly #channels = new Set<Channel>();
  readonly #calls = new OpenCalls(HUB_LIMITS, 'hub-busy');
  readonly #stopping = new AbortController();

  constructor(options: HubOptions) {
    const { adapter, store, catalog, configs, allow = ACCESS_CLASSES, timing } = options;
    this.state = new StateTree({ version: VERSION, allows: allow, keyboards: {}, errors: [] });
    this.errors = new ErrorLog(this.state);
    this.library = new DefinitionLibrary(store, catalog, options.hosts ?? NO_HOSTS, () =>
      this.devices.all().flatMap(({ info, identity }) => (isOpenFile(identity) ? [] : info)),
    );
    this.store = store;
    this.configs = configs;
    this.timing = timing ?? DEFAULT_TIMING;
    this.features = options.features;
    this.families = options.families ?? FAMILIES;
    this.#commands = commandsOf(options.features);
    this.readFirmware = options.readFirmware;
    this.#adapter = adapter;
  }

  /** Resolves once the keyboards that are plugged in are listed; they connect from then on. */
  async start(): Promise<void> {
    if (this.#adapter) await this.devices.addAdapter(this.#adapter);
  }

  scratchHub(adapter: HidAdapter): ScratchHub {
    const { features, families } = this;
    const catalog = { find: async () => undefined };
    return new Hub({ features, families, adapter, catalog, store: new MemoryStore(), configs: [] });
  }

  attach(channel: Channel): void {
    this.#channels.add(channel);
    const removeClient = this.#adapter?.addClient?.();
    serveClient(this, channel, {
      listed: removeClient && this.devices.scan(),
      commands: this.#commands,
      allCalls: this.#calls,
      stopping: this.#stopping.signal,
      closed: () => {
        if (this.#channels.delete(channel)) removeClient?.();
      },
    });
  }

  /** Drops the calls that wait, finishes those under way, closes the devices, then the channels. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const feature of this.features) await feature.stop?.(this);
    await this.devices.stop();
    for (const channel of this.#channels) channel.close();
  }
}

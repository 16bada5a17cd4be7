import { Client } from '../protocol/client/client';
import type { AccessClass } from '../protocol/contract/access';
import { channelPair } from '../protocol/contract/channel';
import { FEATURES } from '../protocol/features/all';
import type { DeviceConfig } from '../protocol/formats/device-config';
import { Hub } from '../protocol/hub/hub';
import { MemoryStore } from '../protocol/hub/memory-store';
import type { HidAdapter } from '../protocol/link/adapter';
import type { Problem } from '../protocol/problem';
import { printError } from './cli/output';
import { firmwareReader } from './firmware-files';
import type { Hosts } from './hosts';
import { definitionHosts } from './qmk-host';
import type { Resources } from './resources';
import { shareNews } from './share-news';
import { createCatalog, type ListedCatalog } from './store/catalog';
import { openDatabase } from './store/database';
import { storeProblems } from './store/problems';

export interface LocalHubOptions extends Hosts {
  /** Without a data folder, nothing is stored. */
  readonly dataDir?: string;
  readonly configs: readonly DeviceConfig[];
  /** The paths of firmware files are relative to this file. */
  readonly configsFile?: string;
  readonly adapter?: HidAdapter;
  readonly allow?: readonly AccessClass[];
  /** Checks fetched definitions again in the background. */
  readonly refreshes?: boolean;
}

export interface LocalHub {
  readonly hub: Hub;
  readonly catalog: ListedCatalog;
}

/** A hub in this process, on the data folder's database. */
export async function startLocalHub(
  { dataDir, configs, configsFile, adapter, allow, refreshes, ...hosts }: LocalHubOptions,
  resources: Resources,
): Promise<LocalHub> {
  const database = dataDir === undefined ? undefined : await openDatabase(dataDir);
  resources.add(() => database?.close());
  const catalog = createCatalog({
    ...hosts,
    table: database?.catalog,
    makerTable: database?.makerFiles,
    refreshes,
    warn: ({ message }) => printError(message),
  });
  resources.add(() => catalog.close());
  const readFirmware = firmwareReader(configs, configsFile);
  const store = database?.store ?? new MemoryStore();
  const hub = new Hub({
    features: FEATURES,
    adapter,
    store,
    catalog,
    hosts: definitionHosts(hosts),
    configs,
    allow,
    readFirmware,
  });
  printStorageErrors(hub);
  if (dataDir !== undefined) resources.add(shareNews(hub, dataDir));
  resources.add(() => hub.stop());
  await hub.start();
  return { hub, catalog };
}

const isStorage = ({ area, cause }: Problem): boolean =>
  area === storeProblems.area || (cause !== undefined && isStorage(cause));

/** No command waits for a snapshot, so without an open page nobody would hear that it failed. */
function printStorageErrors({ state }: Hub): void {
  let seen: Problem | undefined;
  state.subscribe(() => {
    const newest = state.value.errors.at(-1)?.problem;
    if (newest?.message === seen?.message) return;
    seen = newest;
    if (newest && isStorage(newest)) printError(`warning: ${newest.message}`);
  });
}

export function connectToHub(hub: Hub): Promise<Client> {
  const [hubEnd, clientEnd] = channelPair();
  hub.attach(hubEnd);
  return Client.connect(clientEnd);
}

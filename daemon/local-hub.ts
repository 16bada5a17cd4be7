import { Client } from '../protocol/client/client';
import { channelPair } from '../protocol/contract/channel';
import type { AccessClass } from '../protocol/contract/command';
import type { DeviceConfig } from '../protocol/formats/device-config';
import { Hub } from '../protocol/hub/hub';
import type { HidAdapter } from '../protocol/link/adapter';
import { printError } from './cli/output';
import { firmwareReader } from './firmware-files';
import type { Resources } from './resources';
import { createCatalog, type ListedCatalog } from './store/catalog';
import { openDatabase } from './store/database';

export interface LocalHubOptions {
  readonly dataDir: string;
  readonly upstreamUrl?: string;
  readonly configs: readonly DeviceConfig[];
  /** Firmware files lie beside it. */
  readonly configsFile?: string;
  readonly adapter?: HidAdapter;
  readonly allow?: readonly AccessClass[];
}

export interface LocalHub {
  readonly hub: Hub;
  readonly catalog: ListedCatalog;
}

/** A hub in this process, on the data folder's database. */
export async function startLocalHub(
  { dataDir, upstreamUrl, configs, configsFile, adapter, allow }: LocalHubOptions,
  resources: Resources,
): Promise<LocalHub> {
  const database = await openDatabase(dataDir);
  resources.add(() => database.close());
  const catalog = createCatalog({
    table: database.catalog,
    upstreamUrl,
    warn: ({ message }) => printError(message),
  });
  const readFirmware = firmwareReader(configs, configsFile);
  const hub = new Hub({ adapter, store: database.store, catalog, configs, allow, readFirmware });
  resources.add(() => hub.stop());
  await hub.start();
  return { hub, catalog };
}

export function connectToHub(hub: Hub): Promise<Client> {
  const [hubEnd, clientEnd] = channelPair();
  hub.attach(hubEnd);
  return Client.connect(clientEnd);
}

import { Client } from '../../protocol/client/client';
import { channelPair } from '../../protocol/contract/channel';
import { FEATURES } from '../../protocol/features/all';
import type { DeviceConfig } from '../../protocol/formats/device-config';
import { Hub } from '../../protocol/hub/hub';
import { openBrowserStore } from './browser-store';
import { serverCatalog } from './server-catalog';
import { readServerFirmware } from './server-firmware';
import { WebHidAdapter } from './webhid';

export interface PageHub {
  readonly client: Client;
  /** Finishes the operation under way and closes the devices. */
  stop(): Promise<void>;
}

export async function openPageHub(configs: readonly DeviceConfig[]): Promise<PageHub> {
  const hub = new Hub({
    features: FEATURES,
    adapter: 'hid' in navigator ? new WebHidAdapter(navigator.hid) : undefined,
    store: await openBrowserStore(),
    catalog: serverCatalog,
    configs,
    readFirmware: readServerFirmware,
  });
  const [hubEnd, clientEnd] = channelPair();
  hub.attach(hubEnd);
  await hub.start();
  return { client: await Client.connect(clientEnd), stop: () => hub.stop() };
}

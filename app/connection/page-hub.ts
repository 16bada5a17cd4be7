import { Client } from '../../protocol/client/client';
import { channelPair } from '../../protocol/contract/channel';
import { hubProblems } from '../../protocol/contract/problems';
import { FEATURES } from '../../protocol/features/all';
import type { DeviceConfig } from '../../protocol/formats/device-config';
import { Hub } from '../../protocol/hub/hub';
import { openBrowserStore } from './browser-store';
import { serverCatalog } from './server-catalog';
import { readServerFirmware } from './server-firmware';
import { serverHosts } from './server-hosts';
import { WebHidAdapter } from './webhid';

export interface PageHub {
  readonly client: Client;
  /** Finishes the keyboard's operation, and withdraws this site's permission to use it. */
  forget(keyboardId: string): Promise<void>;
  /** Finishes the operation under way and closes the devices. */
  stop(): Promise<void>;
}

export async function openPageHub(configs: readonly DeviceConfig[]): Promise<PageHub> {
  const adapter = 'hid' in navigator ? new WebHidAdapter(navigator.hid) : undefined;
  const hub = new Hub({
    features: FEATURES,
    adapter,
    store: await openBrowserStore(),
    catalog: serverCatalog,
    hosts: serverHosts,
    configs,
    readFirmware: readServerFirmware,
  });
  const [hubEnd, clientEnd] = channelPair();
  hub.attach(hubEnd);
  await hub.start();

  async function forget(keyboardId: string): Promise<void> {
    const device = hub.devices.all().find(({ identity }) => identity.id === keyboardId);
    if (!device) throw hubProblems.error('no-keyboard', { id: keyboardId });
    device.assertNoJob();
    try {
      await adapter?.forget(device.info, () => device.stop('closed'));
    } finally {
      await hub.devices.scan();
    }
  }

  return { client: await Client.connect(clientEnd), forget, stop: () => hub.stop() };
}

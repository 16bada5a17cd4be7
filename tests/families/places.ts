// The three places where a hub runs. Each serves all keyboards of the table, several at once, so
// that the waits for silent firmware overlap.
import { openBrowserStore } from '../../app/connection/browser-store';
import { connectToDaemon } from '../../daemon/cli/running-daemon';
import { Client } from '../../protocol/client/client';
import { channelPair } from '../../protocol/contract/channel';
import { FEATURES } from '../../protocol/features/all';
import { Hub } from '../../protocol/hub/hub';
import { VirtualAdapter } from '../../protocol/virtual/adapter';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { Rig } from '../support/e2e/rig';
import { catalogOf } from '../support/hub-rig';

const hex = (id: number): string => `0x${id.toString(16)}`;

export interface Place {
  readonly client: Client;
  readonly adapter: VirtualAdapter;
  stop(): Promise<void>;
}

/** The real server on SQLite, which downloads definitions from a catalog on loopback. */
export async function openDaemon(keyboards: VirtualKeyboard[], kiosk = false): Promise<Place> {
  const rig = await Rig.create();
  for (const keyboard of keyboards) if (!keyboard.vial) rig.publish(keyboard);
  // No page is asked for, so the suite needs no build.
  await rig.start({ kiosk, servePages: async () => undefined });
  const client = (await connectToDaemon(rig.dataDir))!;
  return { client, adapter: rig.adapter, stop: () => rig.close() };
}

/** A hub as `openPageHub` builds it, on IndexedDB and behind a MessageChannel. */
export async function openPage(keyboards: VirtualKeyboard[]): Promise<Place> {
  const boards = keyboards.map(({ board }) => board).filter(({ vial }) => !vial);
  const adapter = new VirtualAdapter();
  const hub = new Hub({
    features: FEATURES,
    adapter,
    store: await openBrowserStore(),
    catalog: catalogOf(...boards.map(({ definition }) => definition)),
    configs: boards.flatMap(({ config, vendorId, productId }) =>
      config ? { ...config, vendorId: hex(vendorId), productId: hex(productId) } : [],
    ),
  });
  const [hubEnd, clientEnd] = channelPair();
  hub.attach(hubEnd);
  await hub.start();
  return { client: await Client.connect(clientEnd), adapter, stop: () => hub.stop() };
}

import { isOpenFile } from '../../contract/open-file';
import type { Device, HubContext } from '../../hub/context';
import type { DraftPlace } from '../../hub/drafts';
import { toVendorProductId } from '../../usb-id';
import { updateTrial } from './trial';

export async function reconnect(devices: readonly Device[]): Promise<void> {
  await Promise.all(devices.map((device) => device.restart()));
}

export const withIds = (hub: HubContext, vendorProductId: number): Device[] =>
  hub.devices
    .all()
    .filter(
      ({ info, identity }) => toVendorProductId(info) === vendorProductId && !isOpenFile(identity),
    );

/** Tells clients, and the keyboards that may use it, that a draft was stored or deleted. */
export async function announce(hub: HubContext, place: DraftPlace): Promise<void> {
  hub.state.change({ path: ['draftsRevision'], value: (hub.state.value.draftsRevision ?? 0) + 1 });
  await reconnect(withIds(hub, place.vendorProductId));
  await updateTrial(hub, place);
}

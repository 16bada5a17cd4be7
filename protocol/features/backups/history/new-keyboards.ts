import type { Keyboard } from '../../../hub/context';
import type { Layout } from '../../../layout/layout';
import { formatUsbIds } from '../../../usb-id';
import { demoKindOf } from '../../../virtual/serial-numbers';
import { archiveOf } from './archive';
import { listProfiles } from './stored-profiles';

/** Whether a keyboard that has no record, and holds `found`, is to be offered "My layout". */
export async function isDueMyLayout({ hub, state }: Keyboard, found: Layout): Promise<boolean> {
  if (demoKindOf(state)) return false;
  if (!(await listProfiles(hub.store)).some(({ markedAt }) => markedAt)) return false;
  if (!state.vial) return true;
  // The first release kept a Vial keyboard's snapshots under its USB ids, and without macros.
  const archive = archiveOf(hub.store);
  const entry = await archive.edge('newest', formatUsbIds(state), state.serialNumber);
  const earlier = entry?.hasMacros === false ? await archive.find(entry.id) : undefined;
  return earlier?.file.layers[0]?.length !== found.keys?.[0]?.length;
}

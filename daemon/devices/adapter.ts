import type { DeviceConfig } from '../../protocol/formats/device-config';
import type { HidAdapter } from '../../protocol/link/adapter';
import { VirtualAdapter } from '../../protocol/virtual/adapter';
import type { Resources } from '../resources';
import { NodeHidAdapter } from './node-hid';
import { openProfile } from './profile';

/** The virtual keyboards of these profiles or, without any, the real keyboards. */
export async function openAdapter(
  profiles: readonly string[],
  resources: Resources,
  configs: readonly DeviceConfig[] = [],
): Promise<HidAdapter> {
  if (profiles.length === 0) return NodeHidAdapter.load();
  const adapter = new VirtualAdapter();
  for (const profile of profiles) {
    const keyboard = await openProfile(profile, resources, configs);
    adapter.plug(keyboard);
    resources.add(() => adapter.unplug(keyboard));
  }
  return adapter;
}

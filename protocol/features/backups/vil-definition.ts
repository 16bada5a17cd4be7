import type { Definition } from '../../definitions/types';
import type { HubContext, Keyboard } from '../../hub/context';
import { keptDefinition } from './history/kept-definitions';
import type { Snapshot } from './history/snapshot';

/**
 * Vial's program goes by the definition in the firmware, whichever one the user has chosen here. But
 * the choices of layout options were read by the chosen one.
 */
export function definitionInVial({ hub, state, definition }: Keyboard): Definition {
  const device = hub.devices.find(state.id);
  const own = device && hub.library.lastLookup(device).own?.definition;
  if (!own) return definition;
  const labels = definition.layouts.labels ?? own.layouts.labels;
  return { ...own, layouts: { ...own.layouts, labels } };
}

/** The definition for a snapshot in another format: that of a keyboard of its model, or a stored one. */
export async function definitionOf(
  hub: HubContext,
  { entry, file }: { entry: Pick<Snapshot['entry'], 'model'>; file: Snapshot['file'] },
): Promise<Definition | undefined> {
  const keyboard = hub.devices
    .all()
    .map((device) => device.connected())
    .find((each) => each?.state.model === entry.model);
  if (keyboard) return definitionInVial(keyboard);
  // Many Vial keyboards share USB ids, so a definition with the same ones says nothing.
  if (file.keywright?.vial) return keptDefinition(hub.store, { entry, file });
  const version = (file.keywright?.numbering ?? 0) >= 11 ? 'v3' : 'v2';
  // Most layouts can be saved without it, so a catalog that is out of reach is no reason to fail.
  const found = await hub.library.find(version, file.vendorProductId).catch(() => undefined);
  return found?.name === file.name ? found : undefined;
}

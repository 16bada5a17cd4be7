import { isOpenFile } from '../../contract/open-file';
import type { ReadyKeyboard } from '../../contract/state';
import type { Keyboard } from '../../hub/context';
import { makesDefault } from '../../keycodes/layer-paths';
import {
  findBases,
  fixedBases,
  isKeychronKeyboard,
  type SystemBases,
} from '../../layout/systems/bases';
import { systemLayerNames, type SystemLayers, systemLayers } from '../../layout/systems/layers';
import { isSameJson } from '../../same-json';
import { formatUsbIds } from '../../usb-id';

export const COLLECTION = 'system-layers';

/** What is stored for a model. */
export interface KnownSystems {
  readonly bases?: SystemBases;
  /** The user has said so. Without `bases`, they have said that there is no switch. */
  readonly isChosen?: boolean;
}

export interface SystemsState extends KnownSystems {
  readonly layers?: SystemLayers;
  /** By layer, such as "Mac Fn". A shared layer's is empty. */
  readonly names?: readonly string[];
}

declare module '../../contract/state' {
  interface FeatureStates {
    systems: SystemsState;
  }
}

async function readStored({ hub, state }: Keyboard): Promise<KnownSystems | undefined> {
  const own = await hub.store.get(COLLECTION, state.model);
  // An opened file goes by its keyboard, until something else is chosen for it.
  const found =
    own ?? (isOpenFile(state) && (await hub.store.get(COLLECTION, formatUsbIds(state))));
  return (found || undefined) as KnownSystems | undefined;
}

export function storeSystems({ hub, state }: Keyboard, value?: KnownSystems): Promise<void> {
  return hub.store.write([{ collection: COLLECTION, key: state.model, value }]);
}

/** A default layer that no key can have chosen is the one of the switch's Windows side. */
function basesBySwitch(state: ReadyKeyboard): SystemBases | undefined {
  const { defaultLayer: windows, keymap, numbering } = state;
  if (!windows || !isKeychronKeyboard(state) || !keymap?.every(Boolean)) return undefined;
  const isByKey = keymap.flat().some((value) => makesDefault(value ?? 0, windows, numbering));
  return isByKey ? undefined : { mac: 0, windows };
}

/** Which further layers belong to a system depends on the keys, so it is worked out anew. */
export function showSystems(keyboard: Keyboard, known: KnownSystems | undefined): void {
  const { state } = keyboard;
  const layers = known && systemLayers({ ...state, systems: known }, state.keymap);
  const names = layers && systemLayerNames(layers).map((name) => name ?? '');
  const systems = known && { bases: known.bases, isChosen: known.isChosen, layers, names };
  if (!isSameJson(systems, state.systems)) keyboard.publish('systems', systems);
}

/**
 * Publishes which layers are the systems' own. What a keymap has once shown is kept for its model,
 * since the switch stays as it is when the user remaps the keys that gave it away.
 */
export async function publishSystems(keyboard: Keyboard): Promise<void> {
  const stored = await readStored(keyboard);
  const { state } = keyboard;
  const fixed = fixedBases(state);
  const bases = stored?.isChosen
    ? stored.bases
    : (fixed ?? basesBySwitch(state) ?? stored?.bases ?? findBases(state, state.keymap ?? []));
  showSystems(
    keyboard,
    bases || stored?.isChosen ? { bases, isChosen: stored?.isChosen } : undefined,
  );
  const mayStore = keyboard.hub.state.value.allows.includes('write') && !isOpenFile(state);
  const isNews = bases && !fixed && !isSameJson(bases, stored?.bases);
  if (mayStore && isNews) await storeSystems(keyboard, { bases });
}

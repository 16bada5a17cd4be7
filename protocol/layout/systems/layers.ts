import { targetsOf } from '../../keycodes/layer-paths';
import {
  findBases,
  isKeychronKeyboard,
  type KnownKeys,
  type System,
  type SystemBases,
  type SystemBoard,
} from './bases';

/** Each system's base layer, followed by the layers that are its alone. Shared layers are in neither. */
export type SystemLayers = Readonly<Record<System, readonly number[]>>;

export const SYSTEMS = ['mac', 'windows'] as const;

/** These are the same in every language. */
export const SYSTEM_NAMES: Readonly<Record<System, string>> = { mac: 'Mac', windows: 'Windows' };

export const otherSystem = (system: System): System => (system === 'mac' ? 'windows' : 'mac');

/** The layers that keys lead to from `base`, without passing through the other system's base. */
function reachedFrom(board: SystemBoard, keys: KnownKeys, base: number, other: number): number[] {
  const reached = new Set([base]);
  for (const layer of reached) {
    for (const value of new Set(keys[layer])) {
      for (const target of targetsOf(value, board.numbering)) {
        if (target !== other && target < board.layerCount) reached.add(target);
      }
    }
  }
  return [...reached];
}

/** The Fn layer that Keychron gives a system. It stays so while no key leads to it. */
function stockFnLayer(board: SystemBoard, bases: SystemBases, system: System): number | undefined {
  if (!isKeychronKeyboard(board) || bases.mac !== 0) return undefined;
  if (bases.windows === 2) return bases[system] + 1;
  return bases.windows === 1 ? bases[system] + 2 : undefined;
}

/** Which layers are Mac's and which are Windows's. Undefined on a keyboard without that switch. */
export function systemLayers(board: SystemBoard, keys: KnownKeys = []): SystemLayers | undefined {
  const { systems } = board;
  const bases = systems?.isChosen ? systems.bases : (systems?.bases ?? findBases(board, keys));
  if (!bases || Math.max(bases.mac, bases.windows) >= board.layerCount) return undefined;
  const reached = {
    mac: reachedFrom(board, keys, bases.mac, bases.windows),
    windows: reachedFrom(board, keys, bases.windows, bases.mac),
  };
  const layersOf = (system: System): number[] => {
    const own = new Set(reached[system].slice(1).toSorted((one, other) => one - other));
    const stock = stockFnLayer(board, bases, system);
    const others = reached[otherSystem(system)];
    // Until the other system's keys are read, a layer may yet turn out to be shared.
    const rest = others.every((layer) => keys[layer]) ? [...own] : [];
    const all = stock !== undefined && stock < board.layerCount ? [stock, ...rest] : rest;
    return [bases[system], ...new Set(all.filter((layer) => !others.includes(layer)))];
  };
  return { mac: layersOf('mac'), windows: layersOf('windows') };
}

export const systemOf = (systems: SystemLayers | undefined, layer: number): System | undefined =>
  SYSTEMS.find((system) => systems?.[system].includes(layer));

/** By layer: "Mac", "Mac Fn", "Mac Fn 2", "Windows" and so on. A shared layer has no name. */
export function systemLayerNames(systems: SystemLayers | undefined): (string | undefined)[] {
  const names: (string | undefined)[] = [];
  for (const system of SYSTEMS) {
    for (const [at, layer] of (systems?.[system] ?? []).entries()) {
      names[layer] = SYSTEM_NAMES[system] + (at === 0 ? '' : at === 1 ? ' Fn' : ` Fn ${at}`);
    }
  }
  return [...names];
}

import {
  type ActingLayer,
  chordOf,
  faultOfKeys,
  findKeys,
  homeLayers,
  keysOf,
  slotWithKeys,
} from '../../layout/combos';
import type { Combo } from '../../layout/entries';

/** A combo that worked on a layer until its keys were remapped. */
export interface ComboBreak {
  readonly index: number;
  readonly layer: number;
  /** What its keys send now, if the combo can be carried along to that. */
  readonly carried?: readonly number[];
}

/** Where a combo last worked on one layer. */
interface Home {
  /** For each of its keycodes, the ids of the keys that sent it. */
  readonly places: ReadonlyMap<number, readonly string[]>;
  readonly isLost: boolean;
}

/** Remembers where combos have worked, which neither they nor the keymap say afterwards. */
export class ComboHomes {
  /** By chord and not by slot, so that undoing a combo's change brings back what was known of it. */
  readonly #byChord = new Map<string, Map<number, Home>>();

  /** Takes note of the keyboard as it is now, and lists what has stopped working. */
  update(layers: readonly ActingLayer[], combos: readonly Combo[]): ComboBreak[] {
    return combos.flatMap((combo, index) => {
      const keys = keysOf(combo);
      if (keys.length === 0 || combo.output === 0) return [];
      return [...this.#homesOf(layers, keys)].flatMap(([layer, home]): ComboBreak[] => {
        if (!home.isLost) return [];
        const carried = keysNow(layers[layer] ?? [], keys, home);
        if (!carried || faultOfKeys(carried)) return [{ index, layer }];
        const other = combos[slotWithKeys(combos, carried)];
        // Where another combo gives the same result from the same places, nothing is missing.
        if (other) return other.output === combo.output ? [] : [{ index, layer }];
        return [{ index, layer, carried }];
      });
    });
  }

  /** Forgets where combos no longer work. */
  dismiss(): void {
    for (const homes of this.#byChord.values()) {
      for (const [layer, { isLost }] of homes) if (isLost) homes.delete(layer);
    }
  }

  #homesOf(layers: readonly ActingLayer[], keys: readonly number[]): Map<number, Home> {
    const homes = this.#byChord.get(chordOf(keys)) ?? new Map<number, Home>();
    this.#byChord.set(chordOf(keys), homes);
    const now = homeLayers(layers, keys);
    // A combo that went to another layer with its keys, as in a swap of layers, is not broken.
    const hasMoved = now.some((layer) => !homes.has(layer));
    for (const [number, layer] of layers.entries()) {
      const [found, home] = [findKeys(layer, keys), homes.get(number)];
      if (found && now.includes(number)) {
        const places = new Map(keys.map((key, at) => [key, found[at]?.map(({ id }) => id) ?? []]));
        homes.set(number, { places, isLost: false });
      } else if (found || (hasMoved && !home?.isLost)) homes.delete(number);
      else if (home) homes.set(number, { ...home, isLost: true });
    }
    return homes;
  }
}

/** A keycode that is gone gives way to the one that has taken its place. */
function keysNow(layer: ActingLayer, keys: readonly number[], home: Home): number[] | undefined {
  const now = keys.map((key) => {
    const taken = layer.filter(({ id }) => home.places.get(key)?.includes(id));
    // A key that was made transparent would carry the combo down to a layer that never had it.
    return taken.some(({ value }) => value === key)
      ? key
      : taken.find(({ isInherited }) => !isInherited)?.value;
  });
  return now.every((value) => value !== undefined) ? now : undefined;
}

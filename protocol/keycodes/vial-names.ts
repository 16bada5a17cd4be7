import { decodeKeycode } from './codec';
import { type Modifier, printModifierList } from './modifiers';
import { type Numbering, OLD_VIAL_NUMBERING, perNumbering } from './numbering';
import { parseIfValid } from './parse';
import type { LayerAction } from './parts';
import { offsetIn, rangesOf } from './ranges';
import { VIAL_BASIC_KEYS, VIAL_FEATURE_KEYS, VIAL_WRAPPERS } from './tables/vial';

/** How many of each a keyboard has. Vial's program has no name for those beyond. */
export interface VialCounts {
  readonly layers: number;
  readonly macro: number;
  readonly custom: number;
}

/** `FN_MO13` and `FN_MO23` reach layer 3. */
const TRI_LAYER_KEYS = { names: 'FN_MO13 FN_MO23', layers: 4 };

const ONE_SHOT_NAMES: Readonly<Record<string, string>> = {
  'LCTL,LSFT,LALT': 'MOD_MEH',
  'LCTL,LSFT,LALT,LGUI': 'MOD_HYPR',
};

const namesIn = perNumbering((numbering) => {
  const byValue = (names: string, inside = ''): ReadonlyMap<number | undefined, string> =>
    new Map(names.match(/\S+/g)?.map((name) => [parseIfValid(name + inside, numbering), name]));
  return {
    basic: byValue(VIAL_BASIC_KEYS),
    features: byValue(VIAL_FEATURE_KEYS),
    triLayer: byValue(TRI_LAYER_KEYS.names),
    wrappers: byValue(VIAL_WRAPPERS, '(KC_NO)'),
  };
});

const oneShotName = (mods: readonly Modifier[]): string =>
  `OSM(${ONE_SHOT_NAMES[mods.join()] ?? printModifierList(mods).replaceAll(' ', '')})`;

/** The name that every release of Vial's program reads as this keycode, if there is one. */
function vialNameOf(value: number, numbering: Numbering, counts: VialCounts): string | undefined {
  const { basic, features, triLayer, wrappers } = namesIn(numbering);
  const around = (outer: string | undefined, key: number): string | undefined =>
    outer && basic.has(key) ? `${outer}(${basic.get(key)})` : undefined;
  // What came with protocol 6 has no name in older releases.
  const isKnown = (
    range: LayerAction | 'macro' | 'custom',
    index: number,
    count: number,
  ): boolean => index < Math.min(count, rangesOf(OLD_VIAL_NUMBERING)[range][1]);
  const parts = decodeKeycode(value, numbering);
  switch (parts.kind) {
    case 'modified':
    case 'mod-tap':
      return around(wrappers.get(value - parts.key), parts.key);
    case 'layer-tap':
      return parts.layer < counts.layers ? around(`LT${parts.layer}`, parts.key) : undefined;
    case 'layer-action': {
      const { action, layer } = parts;
      // A key with two numbers has its name for the usual one.
      const isUsual = offsetIn(rangesOf(numbering)[action], value) === layer;
      return isUsual && isKnown(action, layer, counts.layers) ? `${action}(${layer})` : undefined;
    }
    case 'macro':
      return isKnown('macro', parts.index, counts.macro) ? `M${parts.index}` : undefined;
    case 'custom': {
      const name = `USER${String(parts.index).padStart(2, '0')}`;
      return isKnown('custom', parts.index, counts.custom) ? name : undefined;
    }
    case 'one-shot-mod':
      return oneShotName(parts.mods);
    case 'tap-dance':
      return `TD(${parts.index})`;
    default: {
      const hasTriLayer = counts.layers >= TRI_LAYER_KEYS.layers;
      const name = basic.get(value) ?? features.get(value);
      return name ?? (hasTriLayer ? triLayer.get(value) : undefined);
    }
  }
}

/** A keycode as a `.vil` file holds it. */
export const formatForVial = (value: number, numbering: Numbering, counts: VialCounts): string =>
  vialNameOf(value, numbering, counts) ?? `0x${value.toString(16)}`;

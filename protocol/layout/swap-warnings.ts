// What a swap of layers changes that no renumbering can make up for.
import { decodeKeycode, KC_TRNS } from '../keycodes';
import { isInUse, targetsOf } from '../keycodes/layer-paths';
import type { Problem } from '../problem';
import type { Side } from './move/context';
import { actingLayers, actionsOf } from './move/layers';
import { renumberProblems as problems } from './problems';
import { afterSwap, type LayerPair } from './renumber';
import { SYSTEM_NAMES, systemLayers, SYSTEMS } from './systems/layers';

/** These keys turn the layer that they are on off, so that it covers nothing. */
const LEAVING_ACTIONS: readonly string[] = ['TO', 'DF', 'PDF'];

/** The layers that a keycode turns on beside its own. */
function stackedBy(value: number, side: Side): number[] {
  const { numbering } = side.board;
  return actionsOf(value, side).flatMap((each) => {
    const own = decodeKeycode(each, numbering);
    const leaves = own.kind === 'layer-action' && LEAVING_ACTIONS.includes(own.action);
    return leaves ? [] : targetsOf(each, numbering);
  });
}

/** A higher layer covers a lower one, even where it is the one whose key turns the lower one on. */
function coverings(side: Side, pair: LayerPair): Problem[] {
  const layers = actingLayers(side);
  return layers.flatMap((values, from) => {
    const targets = new Set(values.flatMap((value) => stackedBy(value, side)));
    return [...targets].flatMap((to) => {
      if (to <= from || afterSwap(pair, to) > afterSwap(pair, from)) return [];
      const hidden = (layers[to] ?? []).filter(
        (value, at) => value > KC_TRNS && values[at] !== KC_TRNS && values[at] !== value,
      );
      if (hidden.length === 0) return [];
      return problems.problem('swap-covers', { from, to, keyCount: hidden.length });
    });
  });
}

/** Layers go by their numbers before the swap, which are those that the user sees. */
export function swapWarnings(side: Side, pair: LayerPair): Problem[] {
  const warnings = coverings(side, pair);
  const systems = systemLayers(side.board, side.layout.keys);
  for (const system of SYSTEMS) {
    const layer = systems?.[system][0];
    if (layer === undefined || !pair.includes(layer)) continue;
    const params = { system: SYSTEM_NAMES[system], layer, other: afterSwap(pair, layer) };
    warnings.push(problems.problem('swap-moves-system', params));
  }
  if (!systems && pair.includes(0)) {
    const layer = afterSwap(pair, 0);
    const layers = actingLayers(side);
    const [old = [], next = []] = [layers[0], layers[layer]];
    const lost = old.filter((value, at) => value > KC_TRNS && next[at] === KC_TRNS);
    if (!isInUse(next) && isInUse(old))
      warnings.unshift(problems.problem('swap-empty-base', { layer }));
    else if (lost.length > 0) {
      warnings.unshift(problems.problem('swap-thin-base', { layer, keyCount: lost.length }));
    }
  }
  return warnings;
}

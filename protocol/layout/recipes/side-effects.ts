// What a recipe's keys mean for the rest of the layout.
import { KC_NO } from '../../keycodes';
import { isInUse } from '../../keycodes/layer-paths';
import { comboOf, keysOf } from '../combos';
import { type Combo, isUnused } from '../entries';
import type { Side } from '../move/context';
import { actingLayers, placesOf, waysFrom } from '../move/layers';
import { listKeys } from '../move/names';
import type { Draft } from './base';
import { recipeProblems as problems } from './problems';

/**
 * A combo names keycodes, so it would move with the letters, or stop once a key has a hold. It keeps
 * its places instead, provided that all the layers for typing that have it agree on the new keycodes.
 */
export function followCombos(draft: Draft, typing: readonly number[]): Combo[] | undefined {
  const { keys: before = [], combos } = draft.layout;
  const places = placesOf(draft);
  const followed = combos?.map((combo) => {
    const keys = keysOf(combo);
    const [first, ...others] = typing.flatMap((layer) => {
      const found = keys.flatMap((key) => places.find((at) => before[layer]?.[at] === key) ?? []);
      return found.length === keys.length
        ? [found.map((at) => draft.keys[layer]?.[at] ?? KC_NO)]
        : [];
    });
    const isAgreed = others.every((other) => String(other) === String(first));
    if (!isAgreed)
      draft.note(problems.problem('recipe-combo-stops', { keys: listKeys(keys, draft.board) }));
    if (!first || !isAgreed || String(first) === String(keys)) return combo;
    return comboOf(first, combo.output);
  });
  if (followed?.some((combo, index) => combo !== combos?.[index])) {
    draft.note(problems.problem('recipe-combos-follow'));
  }
  return followed;
}

/** Notes the key overrides and the layers that the new keys no longer lead to. */
export function noteLosses(draft: Draft, bases: readonly number[], made: readonly number[]): void {
  const after: Side = { board: draft.board, layout: { ...draft.layout, keys: draft.keys } };
  const [old, next] = [actingLayers(draft), actingLayers(after)];
  for (const [index, override] of (draft.layout.keyOverrides ?? []).entries()) {
    const isGone = (layer: number): boolean =>
      !!old[layer]?.includes(override.trigger) && !next[layer]?.includes(override.trigger);
    if (isUnused('keyOverrides', override) || !bases.some(isGone)) continue;
    draft.note(problems.problem('recipe-override-stops', { index }));
  }
  const reached = (side: Side): number[] =>
    bases.flatMap((base) => [...waysFrom(base, side).keys()]);
  const still = reached(after);
  for (const layer of reached(draft)) {
    if (still.includes(layer) || made.includes(layer) || !isInUse(next[layer] ?? [])) continue;
    draft.note(problems.problem('recipe-strands', { layer: draft.mention(layer) }));
  }
}

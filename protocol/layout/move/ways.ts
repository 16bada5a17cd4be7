// Adds keys that lead to a layer or back from it.
import {
  decodeKeycode,
  encodeKeycode,
  isBlank,
  KC_NO,
  KC_TRNS,
  type Numbering,
} from '../../keycodes';
import { analyseLayers, type LayerPaths, targetsOf } from '../../keycodes/layer-paths';
import { positionOf } from '../board';
import { keysOf } from '../combos';
import type { Draft, Side } from './context';
import {
  actingLayers,
  actionsOf,
  indirectIn,
  isForTyping,
  isWritable,
  placesOf,
  reachedFrom,
  shownOn,
  waysFrom,
} from './layers';
import { nameOfKey } from './names';
import { placedKeys } from './placed-keys';
import { moveProblems as problems } from './problems';

/** Menu, Caps Lock, Tab, Escape, Enter, Delete, Backspace and Space: those that are held least come first. */
const HOLDABLE = [0x65, 0x39, 0x2b, 0x29, 0x28, 0x4c, 0x2a, 0x2c];
/** A key that types when tapped can hold no higher layer. */
export const LAST_HELD_LAYER = 15;

export const pathsIn = (side: Side): LayerPaths =>
  analyseLayers(actingLayers(side), side.board.numbering, indirectIn(side.layout));

/** The layers above a base layer, and not for typing, that one of its keys turns on while it is held. */
export function heldFrom(base: number, side: Side): number[] {
  const { board, layout } = side;
  const { keys = [] } = layout;
  const shown = shownOn(base, side);
  const held = placesOf(side)
    .flatMap((at) => actionsOf(shown[at] ?? KC_NO, side))
    .flatMap((value) => {
      const parts = decodeKeycode(value, board.numbering);
      const stays = parts.kind === 'layer-action' && !['MO', 'OSL', 'TT'].includes(parts.action);
      return stays ? [] : targetsOf(value, board.numbering);
    });
  return [...new Set(held)].filter(
    (layer) => layer > base && layer < keys.length && !isForTyping(keys[layer], board),
  );
}

/** The key that could be held for `layer`. It is where the target's own was, if that one can. */
export function keyToHold(draft: Draft, base: number, layer: number): number | undefined {
  const { move, after, keys, corrected } = draft;
  if (layer <= base || layer > LAST_HELD_LAYER || !isWritable(move, base)) return undefined;
  // Combos and key overrides name keycodes, and would not know the key any more.
  const { combos = [], keyOverrides = [] } = after.layout;
  const named = [...combos.flatMap(keysOf), ...keyOverrides.map(({ trigger }) => trigger)];
  const order = [KC_NO, ...(base === 0 ? [KC_TRNS] : []), ...HOLDABLE];
  const rankOf = (at: number): number => order.indexOf(keys[base]?.[at] ?? -1);
  const choices = placesOf(after)
    .filter((at) => rankOf(at) >= 0 && !corrected.has(at))
    .filter((at) => isBlank(keys[base]?.[at]) || !named.includes(keys[base]?.[at] ?? KC_NO))
    .sort((one, other) => rankOf(one) - rankOf(other));
  const own = waysFrom(base, move.target).get(layer)?.at;
  return choices.find((at) => at === own) ?? choices[0];
}

/** The key with a second job: it leads to `layer` while it is held. */
export const withHeldLayer = (key: number, layer: number, numbering: Numbering): number =>
  encodeKeycode(
    isBlank(key)
      ? { kind: 'layer-action', action: 'MO', layer }
      : { kind: 'layer-tap', layer, key },
    numbering,
  );

export function addWayIn({ move, keys }: Draft, base: number, layer: number, at: number): void {
  const { board } = move.target;
  const values = keys[base] ?? [];
  const key = values[at] ?? KC_NO;
  values[at] = withHeldLayer(key, layer, board.numbering);
  const place = { ...positionOf(board, base, at), to: layer };
  move.note(
    isBlank(key)
      ? problems.problem('way-on-blank', place)
      : problems.problem('way-on-hold', { layer: base, to: layer, key: nameOfKey(key, board) }),
  );
}

/**
 * Gives a moved layer another key to hold, where its own found no place. `dropped` are the source's
 * keys that the user has put in the tray, whose layers get none.
 */
export function keepWaysIn(draft: Draft, dropped: readonly number[]): void {
  const { source, layers, only } = draft.move;
  if (only?.layers || layers.get(0) !== 0) return;
  const indirect = indirectIn(source.layout);
  const unwanted = dropped.flatMap((at) =>
    targetsOf(source.layout.keys?.[0]?.[at] ?? KC_NO, source.board.numbering, indirect),
  );
  for (const from of heldFrom(0, source)) {
    const layer = layers.get(from);
    if (layer === undefined || unwanted.includes(from)) continue;
    if (draft.keys[layer]?.every(isBlank) || reachedFrom(0, draft.after).has(layer)) continue;
    const at = keyToHold(draft, 0, layer);
    if (at !== undefined) addWayIn(draft, 0, layer, at);
  }
}

/** Puts a key that leads back on each layer that the move has made a trap, near the key that leads there. */
export function addWaysBack(draft: Draft, traps: readonly number[]): void {
  const { move, keys, after } = draft;
  const { board } = after;
  const placed = placedKeys(board, after.layout);
  for (const layer of traps.filter((each) => isWritable(move, each))) {
    const values = keys[layer] ?? [];
    const entry = waysFrom(0, after).get(layer)?.at;
    const { x = 0, y = 0 } = placed.find(({ at }) => at === entry) ?? {};
    // A transparent key types what is beneath it, so one that does nothing is taken first.
    const [spot] = placed
      .filter(({ at }) => isBlank(values[at]))
      .map((key) => ({
        at: key.at,
        cost: (values[key.at] === KC_TRNS ? 100 : 0) + Math.hypot(key.x - x, key.y - y),
      }))
      .sort((one, other) => one.cost - other.cost);
    if (!spot) continue;
    const old = values[spot.at] ?? KC_TRNS;
    const leadsBack = (['TO', 'DF'] as const).some((action) => {
      values[spot.at] = encodeKeycode({ kind: 'layer-action', action, layer: 0 }, board.numbering);
      return !pathsIn(after).hints.some((hint) => hint.layer === layer);
    });
    if (leadsBack)
      move.note(problems.problem('way-back', { ...positionOf(board, layer, spot.at) }));
    else values[spot.at] = old;
  }
}

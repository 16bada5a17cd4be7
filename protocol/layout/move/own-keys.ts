// A wireless keyboard is paired with keys of its own, as its manual says. A layout from another one has
// none of them, so they stay where they are, and so does a way to their layer.
import { formatKeycode, KC_TRNS } from '../../keycodes';
import { targetsOf } from '../../keycodes/layer-paths';
import { type Board, positionOf } from '../board';
import type { Draft } from './context';
import { type Hop, indirectIn, isForTyping, placesOf, typesLetter, waysFrom } from './layers';
import { placedKeys } from './placed-keys';
import { isMakersKey, listKeys, nameOfKey, spellingsOfKey } from './names';
import { moveProblems as problems } from './problems';

const STANDARD_PAIRING = /^(OU|OUT|BT)_/;
const MAKERS_PAIRING =
  /bluetooth|wireless|pair|dongle|host|batt|2[.p]?4g|^(kc|md|lnk|link)?(bt|ble|rf|usb)|蓝牙|无线|配对/;

const KC_APP = 0x65;
const [FIRST_RIGHT_MODIFIER, LAST_MODIFIER] = [0xe4, 0xe7];
const [LOWER, UPPER, ADJUST] = [1, 2, 3];

/** One without a name may be for pairing, and is kept as if it were. */
type OwnKind = 'pairing' | 'unnamed' | 'other';

function kindOf(value: number, board: Board): OwnKind | undefined {
  if (!isMakersKey(value, board)) {
    return STANDARD_PAIRING.test(formatKeycode(value, board.numbering)) ? 'pairing' : undefined;
  }
  const spellings = spellingsOfKey(value, board).filter(Boolean);
  if (spellings.length === 0) return 'unnamed';
  return spellings.some((text) => MAKERS_PAIRING.test(text)) ? 'pairing' : 'other';
}

interface Work extends Draft {
  readonly places: readonly number[];
  /** The target's own keycodes. */
  readonly kinds: ReadonlyMap<number, OwnKind>;
}

/** Puts the target's own keys back. `bases` are the layers that it can start on after the move. */
export function keepOwnKeys(draft: Draft, bases: readonly number[]): void {
  const { move, keys } = draft;
  const { board, layout } = move.target;
  const places = placesOf(move.target);
  const held = (layout.keys ?? []).flatMap((layer) => places.map((at) => layer[at] ?? KC_TRNS));
  const kinds = new Map(
    [...new Set(held)].flatMap((value) => {
      const kind = kindOf(value, board);
      return kind ? [[value, kind] as const] : [];
    }),
  );
  if (kinds.size === 0) return;
  const work = { ...draft, places, kinds };
  const live = new Set(bases.flatMap((base) => [...waysFrom(base, move.target).keys()]));
  for (const layer of move.layers.values()) keepOnLayer(work, layer, live);
  for (const base of bases) keepWays(work, base);

  const gone = [...kinds.keys()].filter(
    (value) => !keys.some((_, layer) => has(work, layer, value)),
  );
  if (gone.length > 0) move.note(problems.problem('own-replaced', { keys: listKeys(gone, board) }));
}

const has = ({ keys, places }: Work, layer: number, value: number): boolean =>
  places.some((at) => keys[layer]?.[at] === value);

function keepOnLayer(work: Work, layer: number, live: ReadonlySet<number>): void {
  const { target, note } = work.move;
  const { board, layout } = target;
  const [old = [], keys = []] = [layout.keys?.[layer], work.keys[layer]];
  const wasBase = layer === 0 || isForTyping(old, board);
  const kept: Record<'pairing-kept' | 'own-kept' | 'displaced', number[]> = {
    'pairing-kept': [],
    'own-kept': [],
    displaced: [],
  };
  const isKept = (at: number): boolean => {
    const [own = KC_TRNS, wanted = KC_TRNS] = [old[at], keys[at]];
    const kind = work.kinds.get(own);
    if (!kind || has(work, layer, own)) return false;
    if (wanted <= KC_TRNS && !wasBase) return true;
    const isSpare =
      !live.has(layer) && [...live].some((each) => layout.keys?.[each]?.includes(own));
    return !isSpare && (kind === 'pairing' || (kind === 'unnamed' && !wasBase));
  };
  // Putting one back may cover the moved copy of another, which must then be put back too.
  for (let at = work.places.find(isKept); at !== undefined; at = work.places.find(isKept)) {
    const [own = KC_TRNS, wanted = KC_TRNS] = [old[at], keys[at]];
    keys[at] = own;
    kept[work.kinds.get(own) === 'pairing' ? 'pairing-kept' : 'own-kept'].push(own);
    if (wanted > KC_TRNS && !work.kinds.has(wanted)) kept.displaced.push(wanted);
  }
  for (const code of ['pairing-kept', 'own-kept', 'displaced'] as const) {
    if (kept[code].length === 0) continue;
    note(problems.problem(code, { layer, keys: listKeys(kept[code], board) }));
  }
}

function keepWays(work: Work, base: number): void {
  const before = waysFrom(base, work.move.target);
  const reach = (layer: number): void => {
    const hop = before.get(layer);
    if (!hop || waysFrom(base, work.after).has(layer)) return;
    reach(hop.layer);
    putWay(work, hop);
  };
  // Firmware may turn layer 3 on while layers 1 and 2 are held.
  const hasTriLayer = !before.has(ADJUST) && before.has(LOWER) && before.has(UPPER);
  let reached = [...waysFrom(base, work.after).keys()];
  for (const [value, kind] of work.kinds) {
    if (kind === 'other' || reached.some((layer) => has(work, layer, value))) continue;
    const home = [...before.keys()].find((layer) => has(work, layer, value));
    if (home !== undefined) reach(home);
    else if (hasTriLayer && has(work, ADJUST, value)) [LOWER, UPPER].forEach(reach);
    reached = [...waysFrom(base, work.after).keys()];
  }
}

/** Puts a layer key back where it was, or on the nearest key that the user can spare. */
function putWay(work: Work, { layer, at: home }: Hop): void {
  const { target, pairs, note } = work.move;
  const { board, layout } = target;
  const keys = work.keys[layer] ?? [];
  const way = layout.keys?.[layer]?.[home] ?? KC_TRNS;
  const indirect = indirectIn(work.after.layout);
  const worthOf = (at: number): number => {
    const value = keys[at] ?? KC_TRNS;
    const isLayerKey = targetsOf(value, board.numbering, indirect).length > 0;
    if (isLayerKey || work.kinds.has(value) || typesLetter(value, board)) return 1000;
    if (work.corrected.has(at)) return 500;
    const isRightModifier = value >= FIRST_RIGHT_MODIFIER && value <= LAST_MODIFIER;
    const twin = isRightModifier ? value - 4 : value;
    const hasTwin = work.places.some((other) => other !== at && keys[other] === twin);
    return value <= KC_TRNS || value === KC_APP || hasTwin ? 0 : 100;
  };
  const all = placedKeys(board, layout);
  const { x = 0, y = 0 } = all.find(({ at }) => at === home) ?? {};
  const matched = new Set(pairs.values());
  const [best] = all
    .filter(({ at }) => matched.has(at))
    .map((key) => ({ at: key.at, cost: worthOf(key.at) + Math.hypot(key.x - x, key.y - y) }))
    .sort((one, other) => one.cost - other.cost);
  const at = best?.at ?? home;
  const names = { key: nameOfKey(way, board), displaced: nameOfKey(keys[at] ?? KC_TRNS, board) };
  keys[at] = way;
  note(problems.problem('way-kept', { ...positionOf(board, layer, at), ...names }));
}

// New layers, each with its name and its way in.
import { decodeKeycode, isBlank, KC_NO, KC_TRNS } from '../../keycodes';
import type { Problem } from '../../problem';
import { indexesNamed, type Rename } from '../names';
import { SYSTEM_NAMES, systemLayers, SYSTEMS } from '../systems/layers';
import type { Base, Draft } from './base';
import { DEFAULT_NAMES, designOf } from './designs';
import type { LayerKind, RecipeRequest, Room } from './list';
import { recipeProblems as problems } from './problems';
import { layersAbove, replaceable, takenLayers } from './room';
import { addWayIn, holdChoices, keysLeadingTo } from './way-in';

/** A layer with this share of a design's keys is that design, with changes of the owner's. */
const SAME_SHARE = 0.75;

/** How a base layer leads to one of the recipe's layers. */
export interface WayIn {
  readonly kind: LayerKind;
  readonly base: number;
  readonly layer: number;
  /** As row × columns + column. */
  readonly at: number;
  /** The keys that could be held instead. It is empty where the key was there already. */
  readonly choices: readonly number[];
}

export interface AddedLayers {
  readonly ways: readonly WayIn[];
  readonly renames: readonly Rename[];
  /** The layers that were made anew. */
  readonly made: readonly number[];
  /** What the user can choose from, where too few layers are free. */
  readonly rooms: readonly Room[];
  readonly refusal?: Problem;
}

/** One of the recipe's layers, and the base layers that do not lead to such a layer yet. */
interface Need {
  readonly kind: LayerKind;
  readonly bases: readonly Base[];
  /** A layer that has these keys already, and only lacks its way in. */
  readonly existing: number | undefined;
}

/** The keys that the layer cannot do without, as their places and keycodes. */
const coreOf = (draft: Draft, { cells }: Base, kind: LayerKind): [number, number][] =>
  designOf(kind, draft).flatMap(({ cell, value, isExtra }) => {
    const at = cells[cell];
    return at === undefined || value === undefined || isExtra ? [] : [[at, value]];
  });

function layersHolding(draft: Draft, base: Base, kind: LayerKind): number[] {
  const core = coreOf(draft, base, kind);
  return [...draft.keys.keys()].filter((layer) => {
    const same = core.filter(([at, value]) => draft.keys[layer]?.[at] === value);
    return layer > base.layer && same.length >= SAME_SHARE * core.length;
  });
}

function needOf(draft: Draft, all: readonly Base[], kind: LayerKind): Need | [] {
  const bases = all.filter((base) =>
    layersHolding(draft, base, kind).every(
      (layer) => keysLeadingTo(draft, base, layer).length === 0,
    ),
  );
  if (!bases[0]) return [];
  const above = layersAbove(
    draft,
    bases.map(({ layer }) => layer),
  );
  const existing = layersHolding(draft, bases[0], kind).find((layer) => above.includes(layer));
  return { kind, bases, existing };
}

/** The layer of a base's Fn key, if it has room for the keys that matter. */
function sharedLayerOf(draft: Draft, base: Base, kind: LayerKind): number | undefined {
  const core = coreOf(draft, base, kind);
  return base.spots
    .map(({ key }) => decodeKeycode(base.values[key.at] ?? KC_NO, draft.board.numbering))
    .flatMap((parts) => (parts.kind === 'layer-action' && parts.action === 'MO' ? parts.layer : []))
    .find((layer) => {
      const values = draft.keys[layer];
      return layer > base.layer && values && core.every(([at]) => isBlank(values[at] ?? KC_NO));
    });
}

/** A key that made a replaced layer the one to type on would now leave the keyboard stuck there. */
function removeSwitchesTo(draft: Draft, replaced: number): void {
  for (const [layer, values] of draft.keys.entries()) {
    for (const [at, value] of values.entries()) {
      const parts = decodeKeycode(value, draft.board.numbering);
      if (parts.kind !== 'layer-action' || parts.layer !== replaced) continue;
      if (['TO', 'DF', 'PDF'].includes(parts.action)) values[at] = layer === 0 ? KC_NO : KC_TRNS;
    }
  }
}

function emptyLayer(draft: Draft, layer: number, isInUse: boolean): void {
  draft.keys[layer]?.fill(KC_TRNS);
  if (!isInUse) return;
  removeSwitchesTo(draft, layer);
  draft.note(problems.problem('recipe-replaces', { layer: draft.mention(layer) }));
  const systems = systemLayers(draft.board, draft.layout.keys);
  for (const system of SYSTEMS) {
    if (systems?.[system][0] !== layer) continue;
    draft.note(problems.problem('recipe-replaces-system', { system: SYSTEM_NAMES[system] }));
  }
}

function fill(draft: Draft, base: Base, kind: LayerKind, layer: number, isShared: boolean): void {
  const values = draft.keys[layer] ?? [];
  const held = keysLeadingTo(draft, base, layer);
  const [leftOut, dead]: [string[], string[]] = [[], []];
  for (const { cell, text, value, isDead, isExtra } of designOf(kind, draft)) {
    const at = base.cells[cell];
    if (isExtra && isShared) continue;
    if (at === undefined || value === undefined || held.includes(at)) leftOut.push(text);
    else values[at] = value;
    if (isDead) dead.push(text);
  }
  if (leftOut[0]) draft.note(problems.problem('recipe-left-out', { keys: leftOut.join(' ') }));
  if (dead[0]) draft.note(problems.problem('recipe-dead-keys', { keys: dead.join(' ') }));
}

/** The owner may have a layer of their own by that name. */
function freeName(draft: Draft, wanted: string, layer: number): string {
  const isFree = (name: string): boolean =>
    indexesNamed(draft.layout.names?.layers ?? [], name).every((each) => each === layer);
  let name = wanted;
  for (let count = 2; !isFree(name); count++) name = `${wanted} ${count}`;
  return name;
}

function wayFor(draft: Draft, base: Base, kind: LayerKind, layer: number, chosen?: number): WayIn {
  const about = { kind, base: base.layer, layer };
  const [held] = keysLeadingTo(draft, base, layer);
  if (held !== undefined) return { ...about, at: held, choices: [] };
  const choices = holdChoices(base, kind);
  const at = choices.find((each) => each === chosen) ?? choices[0];
  return { ...about, at: addWayIn(draft, base, layer, at), choices };
}

function roomsFor(
  draft: Draft,
  bases: readonly Base[],
  needs: readonly Need[],
  above: number[],
): Room[] {
  const count = needs.filter(({ existing }) => existing === undefined).length;
  const rooms: Room[] = replaceable(draft, above, count).map((replace) => ({ replace }));
  if (rooms.length === 0 && bases.length > 1) {
    // Giving up the higher system's layers is the only way left.
    const lowest = [Math.min(...bases.map(({ layer }) => layer))];
    const [replace] = replaceable(draft, layersAbove(draft, lowest), count);
    if (replace) rooms.push({ bases: lowest, replace });
  }
  const [need, another] = needs;
  const canShare =
    !another && need?.bases.every((base) => sharedLayerOf(draft, base, need.kind) !== undefined);
  return canShare ? [{ sharesFn: true }, ...rooms] : rooms;
}

function shareFn(draft: Draft, { kind, bases }: Need): WayIn[] {
  const layers = bases.map((base) => [base, sharedLayerOf(draft, base, kind) ?? 0] as const);
  return layers.map(([base, layer]) => {
    fill(draft, base, kind, layer, true);
    return wayFor(draft, base, kind, layer);
  });
}

export function addLayers(
  draft: Draft,
  bases: readonly Base[],
  kinds: readonly LayerKind[],
  { replace = [], sharesFn, holdKeys, names }: RecipeRequest,
): AddedLayers {
  const needs = kinds.flatMap((kind) => needOf(draft, bases, kind));
  const unmade = needs.filter(({ existing }) => existing === undefined);
  const numbers = bases.map(({ layer }) => layer);
  const kept = kinds.flatMap((kind) => bases.flatMap((base) => layersHolding(draft, base, kind)));
  const above = layersAbove(draft, numbers).filter((layer) => !kept.includes(layer));
  const taken = takenLayers(draft);
  const free = above.filter((layer) => !taken.has(layer));
  const rooms = free.length < unmade.length ? roomsFor(draft, bases, needs, above) : [];
  const nothing = { ways: [], renames: [], made: [], rooms };
  if (!needs[0]) return nothing;

  const isRoomWrong = sharesFn
    ? !rooms[0]?.sharesFn
    : replace.some((layer) => !above.includes(layer));
  if (isRoomWrong) return { ...nothing, refusal: problems.problem('recipe-bad-room') };
  if (sharesFn) return { ...nothing, ways: shareFn(draft, needs[0]) };
  const made = [...new Set([...free, ...replace])].slice(0, unmade.length).sort((a, b) => a - b);
  if (made.length < unmade.length) {
    const layer = draft.mention(Math.max(...numbers));
    const code = rooms[0] ? 'recipe-no-free-layer' : 'recipe-no-layer';
    return { ...nothing, refusal: problems.problem(code, { layer }) };
  }

  for (const layer of made) emptyLayer(draft, layer, taken.has(layer));
  const renames: Rename[] = [];
  const ways = needs.flatMap((need) => {
    const { kind, existing } = need;
    const layer = existing ?? made[unmade.indexOf(need)] ?? 0;
    const chosen = holdKeys?.[kind];
    const own = need.bases.map((base) => wayFor(draft, base, kind, layer, chosen));
    if (chosen !== undefined && !own.some(({ at }) => at === chosen)) {
      throw problems.error('recipe-bad-hold-key');
    }
    if (existing === undefined && need.bases[0]) {
      fill(draft, need.bases[0], kind, layer, false);
      const name = freeName(draft, names?.[kind] ?? DEFAULT_NAMES[kind], layer);
      renames.push({ kind: 'layers', index: layer, name });
    }
    return own;
  });
  return { ways, renames, made, rooms };
}

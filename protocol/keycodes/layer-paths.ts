import { hasAlphabet } from './basic-keys';
import { decodeKeycode } from './codec';
import { namesOf } from './names';
import type { Numbering } from './numbering';
import { KC_TRNS } from './parts';

/** For each layer, the keycodes of the same keys in the same order. */
export type Layers = readonly (readonly number[])[];

/** What a keyboard does besides its keymap's own keycodes. */
export interface Indirect {
  /** For each tap dance, the keycodes that it can send. */
  readonly tapDances: readonly (readonly number[])[];
  readonly combos: readonly { readonly keys: readonly number[]; readonly output: number }[];
}

const NOTHING_INDIRECT: Indirect = { tapDances: [], combos: [] };

export interface LayerHint {
  readonly kind: 'unreachable' | 'no-way-back';
  readonly layer: number;
}

export interface LayerPaths {
  /**
   * For each layer, the layers that are on beneath it when it is reached by the shortest way,
   * highest first.
   */
  readonly below: readonly (readonly number[])[];
  readonly hints: readonly LayerHint[];
  /** Layer 0, and each that no key leads to and that looks as if a switch chooses it. */
  readonly bases: readonly number[];
}

/** Which layers are on: the default one, and two bit masks. */
interface State {
  readonly base: number;
  readonly latched: number;
  readonly held: number;
}

interface Move {
  readonly kind: 'hold' | 'toggle' | 'hold-or-toggle' | 'only' | 'default' | 'lock';
  readonly layer: number;
}

const MOVES = {
  MO: 'hold',
  OSL: 'hold',
  TG: 'toggle',
  TT: 'hold-or-toggle',
  TO: 'only',
  DF: 'default',
  PDF: 'default',
} as const;

const NAMED_MOVES: Readonly<Record<string, Move>> = {
  TL_LOWR: { kind: 'hold', layer: 1 },
  TL_UPPR: { kind: 'hold', layer: 2 },
  QK_LLCK: { kind: 'lock', layer: 0 },
};

/**
 * Every toggle key doubles the number of states. Past this many, the search stops and gives no
 * hints.
 */
const MAX_STATES = 3000;
const MAX_HELD = 3;
const LOWER_AND_UPPER = 0b110;
const ADJUST = 3;

const bit = (layer: number): number => 1 << layer;
const idOf = ({ base, latched, held }: State): string => `${base} ${latched} ${held}`;

/** A layer that has nothing but transparent and dead keys is not in use. */
export const isInUse = (layer: readonly number[]): boolean =>
  layer.some((value) => value > KC_TRNS);

function moveOf(value: number, numbering: Numbering): Move | undefined {
  const parts = decodeKeycode(value, numbering);
  if (parts.kind === 'layer-action') return { kind: MOVES[parts.action], layer: parts.layer };
  if ('layer' in parts) return { kind: 'hold', layer: parts.layer };
  return NAMED_MOVES[namesOf(numbering).byValue.get(value)?.name ?? ''];
}

/** A tap dance may have a move for each way of tapping it. */
function movesOf(value: number, numbering: Numbering, { tapDances }: Indirect): Move[] {
  const parts = decodeKeycode(value, numbering);
  const sent = parts.kind === 'tap-dance' ? (tapDances[parts.index] ?? []) : [value];
  return sent.flatMap((each) => moveOf(each, numbering) ?? []);
}

/** The layers that a keycode can turn on. */
export const targetsOf = (
  value: number,
  numbering: Numbering,
  indirect = NOTHING_INDIRECT,
): number[] =>
  movesOf(value, numbering, indirect).flatMap(({ kind, layer }) => (kind === 'lock' ? [] : layer));

function after(state: State, { kind, layer }: Move, top: number): State[] {
  const { base, latched, held } = state;
  const hold = { base, latched, held: held | bit(layer) };
  const toggle = (which: number): State => ({
    base,
    latched: latched ^ bit(which),
    held: held & ~bit(which),
  });
  switch (kind) {
    case 'hold':
      // The release turns the layer off, however it came to be on.
      return [{ ...hold, latched: latched & ~bit(layer) }];
    case 'toggle':
      return [held & bit(layer) ? { ...state, held: held & ~bit(layer) } : toggle(layer)];
    case 'hold-or-toggle':
      return [hold, toggle(layer)];
    case 'only':
      return [{ base, latched: bit(layer), held: 0 }];
    case 'default':
      return [{ base: layer, latched, held }];
    case 'lock':
      return [toggle(top)];
  }
}

/** Plays every layer key in every state that the keys can bring about, as firmware would. */
export function analyseLayers(
  layers: Layers,
  numbering: Numbering,
  indirect = NOTHING_INDIRECT,
): LayerPaths {
  const numbers = [...layers.keys()];
  const downwards = [...numbers].reverse();
  const moves = layers.map((layer) => layer.map((value) => movesOf(value, numbering, indirect)));
  const places = [...(layers[0] ?? []).keys()];
  const layerKeys = places.filter((at) => moves.some((layer) => layer[at]?.length));
  const layerCombos = indirect.combos
    .map(({ keys, output }) => ({ keys, moves: movesOf(output, numbering, indirect) }))
    .filter((combo) => combo.keys.length > 0 && combo.moves.length > 0);
  const comboKeys = places.filter((at) =>
    layerCombos.some(({ keys }) => layers.some((layer) => keys.includes(layer[at] ?? KC_TRNS))),
  );
  const layersIn = (mask: number): number[] => downwards.filter((layer) => mask & bit(layer));
  const stackOf = ({ base, latched, held }: State): number[] =>
    layersIn(bit(base) | latched | held);

  function successorsOf(state: State): State[] {
    const stack = stackOf(state);
    const layerAt = (at: number): number =>
      stack.find((layer) => layers[layer]?.[at] !== KC_TRNS) ?? 0;
    const atHand = comboKeys.map((at) => layers[layerAt(at)]?.[at]);
    const pressed = [
      ...layerKeys.flatMap((at) => moves[layerAt(at)]?.[at] ?? []),
      ...layerCombos.flatMap((combo) =>
        combo.keys.every((key) => atHand.includes(key)) ? combo.moves : [],
      ),
    ].flatMap((move) => (move.layer < layers.length ? after(state, move, stack[0] ?? 0) : []));
    // Tri-layer keys add layer 3 to layers 1 and 2, and many firmwares do so for any keys.
    if ((state.held & LOWER_AND_UPPER) === LOWER_AND_UPPER && ADJUST < layers.length) {
      pressed.push({ ...state, held: state.held | bit(ADJUST) });
    }
    const released = layersIn(state.held).map((layer) => ({
      ...state,
      held: state.held & ~bit(layer),
    }));
    return [...pressed.filter(({ held }) => layersIn(held).length <= MAX_HELD), ...released];
  }

  const states = new Map<string, { state: State; from: string[] }>();
  const below = new Map<number, number[]>();
  const roots: number[] = [];

  function explore(base: number): void {
    roots.push(base);
    const queue: State[] = [];
    const visit = (state: State): string[] => {
      const seen = states.get(idOf(state)) ?? { state, from: [] };
      if (!states.has(idOf(state))) queue.push(state);
      states.set(idOf(state), seen);
      return seen.from;
    };
    visit({ base, latched: 0, held: 0 });
    for (const state of queue) {
      const stack = stackOf(state);
      for (const [at, layer] of stack.entries()) {
        if (!below.has(layer)) below.set(layer, stack.slice(at + 1));
      }
      if (states.size > MAX_STATES) continue;
      for (const next of successorsOf(state)) visit(next).push(idOf(state));
    }
  }

  /** A Mac/Windows switch makes another layer the default: one with letters, or its own Fn layer. */
  function looksLikeBase(layer: number): boolean {
    const hasOwnFn = moves[layer]
      ?.flat()
      .some((move) => move.kind === 'hold' && move.layer > layer && !below.has(move.layer));
    return hasAlphabet(layers[layer] ?? [], numbering) || !!hasOwnFn;
  }

  for (const layer of numbers) {
    if (layer === 0 || (!below.has(layer) && looksLikeBase(layer))) explore(layer);
  }

  const topOf = (state: State): number =>
    stackOf(state).find((layer) => layers[layer]?.some((value) => value !== KC_TRNS)) ?? 0;
  const resting = [...states].filter(([, { state }]) => state.held === 0);
  const leadsHome = new Set(
    resting.filter(([, { state }]) => roots.includes(topOf(state))).map(([id]) => id),
  );
  for (const id of leadsHome) for (const from of states.get(id)?.from ?? []) leadsHome.add(from);
  const traps = new Set(
    resting.filter(([id]) => !leadsHome.has(id)).map(([, { state }]) => topOf(state)),
  );

  const hints = numbers.flatMap((layer): LayerHint[] => {
    if (traps.has(layer)) return [{ kind: 'no-way-back', layer }];
    return !below.has(layer) && isInUse(layers[layer] ?? [])
      ? [{ kind: 'unreachable', layer }]
      : [];
  });
  return {
    // Firmware falls back on layer 0 when every layer that is on is transparent.
    below: numbers.map((layer) =>
      layer === 0 ? [] : [...new Set([...(below.get(layer) ?? []), 0])],
    ),
    hints: states.size > MAX_STATES ? [] : hints,
    bases: states.size > MAX_STATES ? [0] : roots,
  };
}

/** Firmware has the layers of these two keys built in: 1 and 2, and held together `layer`. */
export const TRI_LAYER = { keys: ['TL_LOWR', 'TL_UPPR'], layer: 3 };

export const isTriLayerKey = (value: number, numbering: Numbering): boolean =>
  TRI_LAYER.keys.includes(namesOf(numbering).byValue.get(value)?.name ?? '');

/** Whether the key makes `layer` the default one, which the keyboard then types on. */
export function makesDefault(keycode: number, layer: number, numbering: Numbering): boolean {
  const parts = decodeKeycode(keycode, numbering);
  return parts.kind === 'layer-action' && parts.action.endsWith('DF') && parts.layer === layer;
}

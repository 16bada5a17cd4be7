// Which layers a move takes, where they go, and how they lead to each other.
import { isWired, visibleKeys } from '../../definitions/layout';
import { DANCE_ACTIONS, hasAlphabet, isLetter, KC_NO, KC_TRNS, withoutHold } from '../../keycodes';
import {
  type Indirect,
  isInUse,
  isTriLayerKey,
  targetsOf,
  TRI_LAYER,
} from '../../keycodes/layer-paths';
import { assertLayer, type Board, matrixOf } from '../board';
import { keysOf } from '../combos';
import type { Layout } from '../layout';
import { assertFileHasLayers, type Only, takes } from '../only';
import { layoutProblems } from '../problems';
import { danceIndexOf } from '../tap-dances';
import { type Move, type Side, UNSET } from './context';
import { moveProblems as problems } from './problems';

/** The places of the matrix that have a key under the layout's options. */
export function placesOf({ board, layout }: Side): number[] {
  const matrix = matrixOf(board);
  const keys = visibleKeys(board.definition.definition.layouts, layout.layoutOptions ?? []);
  return [
    ...new Set(
      keys.flatMap((key) => (isWired(key, matrix) ? key.row * matrix.cols + key.col : [])),
    ),
  ];
}

/** For each layer, what its keys and then its knobs do. */
export function actingLayers(side: Side): number[][] {
  const places = placesOf(side);
  const { keys = [], encoders = [] } = side.layout;
  return keys.map((values, layer) =>
    [
      ...places.map((at) => values[at]),
      ...encoders.flatMap((knob) => knob[layer] ?? [KC_TRNS, KC_TRNS]),
    ].map((value = UNSET) => (value === UNSET ? KC_TRNS : value)),
  );
}

export const indirectIn = ({ tapDances = [], combos = [] }: Layout): Indirect => ({
  tapDances: tapDances.map((dance) => DANCE_ACTIONS.map((action) => dance[action])),
  combos: combos.map((combo) => ({ keys: keysOf(combo), output: combo.output })),
});

/** The keycodes that a key can send: all those of its tap dance, or else its own. */
export function actionsOf(value: number, { board, layout }: Side): number[] {
  const dance = layout.tapDances?.[danceIndexOf(value, board.numbering) ?? -1];
  return dance ? DANCE_ACTIONS.map((action) => dance[action]) : [value];
}

/** The keys of a base layer as they act. Firmware falls back on layer 0 where it is transparent. */
export function shownOn(base: number, { layout: { keys = [] } }: Side): number[] {
  return (keys[base] ?? []).map((value, at) =>
    value === KC_TRNS ? (keys[0]?.[at] ?? KC_NO) : value,
  );
}

/** The outputs of the combos that can be pressed with these keycodes. */
export const outputsOf = (values: ReadonlySet<number>, { layout }: Side): number[] =>
  indirectIn(layout).combos.flatMap(({ keys, output }) =>
    keys.length > 0 && keys.every((key) => values.has(key)) ? output : [],
  );

/** A letter counts too where holding its key does something else. */
export const typesLetter = (value: number, { numbering }: Board): boolean =>
  isLetter(withoutHold(value, numbering));

export const isForTyping = (layer: readonly number[] | undefined, board: Board): boolean =>
  hasAlphabet(layer ?? [], board.numbering);

/** The layers that hold something, or that a key leads to. */
export function usedLayers(side: Side): number[] {
  const layers = actingLayers(side);
  const indirect = indirectIn(side.layout);
  const values = new Set([...layers.flat(), ...indirect.combos.map(({ output }) => output)]);
  const led = [...values].flatMap((value) => targetsOf(value, side.board.numbering, indirect));
  return [...layers.keys()].filter((layer) => isInUse(layers[layer] ?? []) || led.includes(layer));
}

/** Firmware knows the layers of these keys by their numbers. */
const hasTriLayerKeys = (layers: readonly number[][], { numbering }: Board): boolean =>
  layers.flat().some((value) => isTriLayerKey(value, numbering));

/** Each layer keeps its number, or takes the next free one that leaves room for those above it. */
function fitInto(used: readonly number[], free: readonly number[]): Map<number, number> {
  let next = 0;
  return new Map(
    used.map((from, at) => {
      const wanted = free.filter((layer) => layer < from).length;
      next = Math.min(Math.max(next, wanted), free.length - used.length + at);
      return [from, free[next++] ?? from];
    }),
  );
}

/**
 * The target's layer for each of the source's that is taken. An unused one is not, since it would only
 * wipe the target's. Where the target has too few, they close up in order, which keeps what covers what.
 * They step aside for `switched`, the base layers of its Mac/Windows switch, rather than spoil one.
 */
export function mapLayers(
  source: Side,
  { board }: Side,
  only: Only | undefined,
  switched: readonly number[],
  note: Move['note'],
): Map<number, number> {
  const count = board.layerCount;
  if (only?.layers) {
    assertFileHasLayers(only, source.board.layerCount);
    for (const { to } of only.layers) assertLayer(board, to);
    return new Map(only.layers.map(({ from, to }) => [from, to]));
  }
  const used = usedLayers(source);
  const fitting = used.slice(0, count);
  const all = [...Array(count).keys()];
  const usual = fitInto(fitting, all);
  const acting = actingLayers(source);
  const spoilsBase = [...usual].some(
    ([from, to]) => switched.includes(to) && !isForTyping(acting[from], source.board),
  );
  const others = all.filter((layer) => !switched.includes(layer));
  const canStepAside = fitting.length <= others.length && !hasTriLayerKeys(acting, source.board);
  const layers = spoilsBase && canStepAside ? fitInto(fitting, others) : usual;
  if (!takes(only, 'keys') && !takes(only, 'encoders')) return layers;
  for (const [from, to] of layers) {
    if (from !== to) note(problems.problem('layer-renumbered', { from, to }));
  }
  for (const layer of used.slice(count)) {
    note(layoutProblems.problem('surplus-layer', { layer, count }));
  }
  return layers;
}

/** Whoever takes single layers expects the others to stay as they are. */
export const isWritable = ({ only }: Move, layer: number): boolean =>
  only?.layers?.some(({ to }) => to === layer) ?? true;

/** The key that leads to a layer. */
export interface Hop {
  readonly layer: number;
  readonly at: number;
}

/** The layers that keys lead to from a base layer, each with the last key of the shortest way. */
export function waysFrom(base: number, side: Side): Map<number, Hop | undefined> {
  const { keys = [] } = side.layout;
  const [places, indirect] = [placesOf(side), indirectIn(side.layout)];
  const ways = new Map<number, Hop | undefined>([[base, undefined]]);
  for (const layer of ways.keys()) {
    for (const at of places) {
      // Firmware falls back on layer 0 where the base layer is transparent.
      const shown = layer === base && keys[layer]?.[at] === KC_TRNS ? 0 : layer;
      for (const next of targetsOf(keys[shown]?.[at] ?? KC_TRNS, side.board.numbering, indirect)) {
        if (next < keys.length && !ways.has(next)) ways.set(next, { layer: shown, at });
      }
    }
  }
  return ways;
}

/** The layers of `waysFrom`, and those that take several keys: a combo, or both tri-layer keys. */
export function reachedFrom(base: number, side: Side): Set<number> {
  const { numbering } = side.board;
  const acting = actingLayers(side);
  const byOneKey = [...waysFrom(base, side).keys()];
  const values = new Set(byOneKey.flatMap((layer) => acting[layer] ?? []));
  const byCombo = outputsOf(values, side).flatMap((output) => targetsOf(output, numbering));
  const triKeys = [...values].filter((value) => isTriLayerKey(value, numbering));
  const byBoth = triKeys.length === TRI_LAYER.keys.length ? [TRI_LAYER.layer] : [];
  return new Set([...byOneKey, ...byCombo, ...byBoth]);
}

// Which layers a new one can go on.
import { DANCE_ACTIONS, isBlank, KC_NO } from '../../keycodes';
import { isTriLayerKey, targetsOf, TRI_LAYER } from '../../keycodes/layer-paths';
import { placesOf } from '../move/layers';
import { LAST_HELD_LAYER } from '../move/ways';
import { systemLayers } from '../systems/layers';
import type { Draft } from './base';

/** A layer covers only those below it, so a new one must lie above all that it is reached from. */
export const layersAbove = ({ board }: Draft, bases: readonly number[]): number[] =>
  [...Array(board.layerCount).keys()].filter(
    (layer) => layer > Math.max(...bases) && layer <= LAST_HELD_LAYER,
  );

/** The layers that hold keys, have a name, belong to a system, or that anything leads to. */
export function takenLayers(draft: Draft): Set<number> {
  const { board, layout } = draft;
  const { keys = [], encoders = [], tapDances = [], combos = [], keyOverrides = [] } = layout;
  const places = placesOf(draft);
  const held = keys.map((values) => places.map((at) => values[at] ?? KC_NO));
  const sent = new Set([
    ...held.flat(),
    ...encoders.flat(2),
    ...tapDances.flatMap((dance) => DANCE_ACTIONS.map((action) => dance[action])),
    ...combos.map(({ output }) => output),
    ...keyOverrides.map(({ replacement }) => replacement),
  ]);
  const hasTriLayer = [...sent].some((value) => isTriLayerKey(value, board.numbering));
  const systems = systemLayers(board, keys);
  // Many keyboards come with the volume on their knob in every layer.
  const hasOwnTurns = (layer: number): boolean =>
    encoders.some((knob) =>
      knob[layer]?.some((turn, way) => !isBlank(turn) && turn !== knob[0]?.[way]),
    );
  return new Set([
    ...[...held.keys()].filter(
      (layer) => !held[layer]?.every(isBlank) || hasOwnTurns(layer) || layout.names?.layers[layer],
    ),
    ...[...sent].flatMap((value) => targetsOf(value, board.numbering)),
    ...(hasTriLayer ? [TRI_LAYER.layer] : []),
    ...(systems ? [...systems.mac, ...systems.windows] : []),
  ]);
}

/** The sets of layers in use that would make room for `count` new ones, from the top down. */
export function replaceable(draft: Draft, above: readonly number[], count: number): number[][] {
  const taken = takenLayers(draft);
  const used = above.filter((layer) => taken.has(layer));
  const size = count - (above.length - used.length);
  if (size <= 0) return [];
  const runs = used.map((_, at) => used.slice(at, at + size));
  return runs.filter((run) => run.length === size).reverse();
}

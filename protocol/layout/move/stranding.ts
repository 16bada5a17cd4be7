import type { LayerHint, LayerPaths } from '../../keycodes/layer-paths';
import type { Layout } from '../layout';
import type { Move, Side } from './context';
import { isForTyping } from './layers';
import { listKeys } from './names';
import { moveProblems as problems } from './problems';
import { lostKeys } from './typing';
import { pathsIn } from './ways';

/** The layers besides layer 0 that are for typing, and that only a Mac/Windows switch can choose. */
export const switchedBases = ({ board, layout }: Side, { bases }: LayerPaths): number[] =>
  bases.filter((layer) => layer > 0 && isForTyping(layout.keys?.[layer], board));

/** A switch that chooses a layer which is no longer for typing will stay in its other position. */
export const lastingBases = (before: LayerPaths, after: Side): number[] => [
  0,
  ...switchedBases(after, before),
];

/** What was out of reach where it came from, or a trap there, is not the move's doing. */
function newHints(move: Move, before: LayerPaths, hints: readonly LayerHint[]): LayerHint[] {
  if (hints.length === 0) return [];
  const atSource = pathsIn(move.source);
  const sourceOf = new Map([...move.layers].map(([from, to]) => [to, from]));
  return hints.filter(({ kind, layer }) => {
    const from = sourceOf.get(layer);
    const [paths, origin] = from === undefined ? [before, layer] : [atSource, from];
    if (paths.hints.some((hint) => hint.kind === kind && hint.layer === origin)) return false;
    return from !== undefined || !before.bases.includes(layer);
  });
}

/** The layers from which no key leads back because of the move. */
export function newTraps(move: Move, before: LayerPaths, after: Side): number[] {
  const traps = pathsIn(after).hints.filter(({ kind }) => kind === 'no-way-back');
  return newHints(move, before, traps).map(({ layer }) => layer);
}

/** Warns of the layers and keys that the move cuts off, and of what a Mac/Windows switch will do. */
export function warnOfStranding(move: Move, before: LayerPaths, result: Layout): void {
  const { source, target, layers, note } = move;
  const { board } = target;
  const after = { board, layout: result };
  const paths = pathsIn(after);
  const sourceOf = new Map([...layers].map(([from, to]) => [to, from]));
  const isBase = (layer: number): boolean => isForTyping(result.keys?.[layer], board);
  const switched = switchedBases(target, before);

  for (const layer of switched) {
    if (!sourceOf.has(layer)) {
      if (sourceOf.has(0)) note(problems.problem('base-stays', { layer }));
    } else if (!isBase(layer)) note(problems.problem('base-replaced', { layer }));
  }
  const cutOff = paths.bases
    .filter((layer) => layer > 0 && !switched.includes(layer))
    .map((layer): LayerHint => ({ kind: 'unreachable', layer }));
  for (const { kind, layer } of newHints(move, before, [...cutOff, ...paths.hints])) {
    const from = sourceOf.get(layer);
    const wasSwitched = from !== undefined && isBase(layer) && pathsIn(source).bases.includes(from);
    const unreachable = wasSwitched ? 'base-needs-switch' : 'layer-unreachable';
    note(problems.problem(kind === 'no-way-back' ? 'layer-trap' : unreachable, { layer }));
  }
  const lost = lastingBases(before, after).flatMap((base) => lostKeys(move, base, after).flat());
  if (lost.length > 0) note(problems.problem('typing-lost', { keys: listKeys(lost, board) }));
}

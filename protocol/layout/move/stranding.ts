import { KC_A, withoutHold } from '../../keycodes';
import { analyseLayers, type LayerPaths } from '../../keycodes/layer-paths';
import type { Layout } from '../layout';
import type { Move, Side } from './context';
import { actingLayers, indirectIn, isForTyping, waysFrom } from './layers';
import { listKeys } from './names';
import { moveProblems as problems } from './problems';

export const pathsIn = (side: Side): LayerPaths =>
  analyseLayers(actingLayers(side), side.board.numbering, indirectIn(side.layout));

/** Warns of each layer that the move cuts off, and of what a Mac/Windows switch will do afterwards. */
export function warnOfStranding(move: Move, before: LayerPaths, result: Layout): void {
  const { source, target, layers, note } = move;
  const { board } = target;
  const [atSource, after] = [pathsIn(source), pathsIn({ board, layout: result })];
  const sourceOf = new Map([...layers].map(([from, to]) => [to, from]));
  const isBase = (layer: number): boolean => isForTyping(result.keys?.[layer], board);
  const switched = before.bases.filter(
    (layer) => layer > 0 && isForTyping(target.layout.keys?.[layer], board),
  );

  for (const layer of switched) {
    if (!sourceOf.has(layer)) {
      if (sourceOf.has(0)) note(problems.problem('base-stays', { layer }));
    } else if (!isBase(layer)) note(problems.problem('base-replaced', { layer }));
  }
  const cutOff = after.bases.filter((layer) => layer > 0 && !switched.includes(layer));
  const hints = [...cutOff.map((layer) => ({ kind: 'unreachable', layer })), ...after.hints];
  for (const { kind, layer } of hints) {
    const from = sourceOf.get(layer);
    const [paths, origin] = from === undefined ? [before, layer] : [atSource, from];
    // What was out of reach where it came from is not the move's doing.
    if (paths.hints.some((hint) => hint.kind === kind && hint.layer === origin)) continue;
    if (from === undefined && before.bases.includes(layer)) continue;
    const wasSwitched = from !== undefined && atSource.bases.includes(from) && isBase(layer);
    const unreachable = wasSwitched ? 'base-needs-switch' : 'layer-unreachable';
    note(problems.problem(kind === 'no-way-back' ? 'layer-trap' : unreachable, { layer }));
  }
}

/** From A up to this one are the letters, the digits, punctuation, Enter, Space and the like. */
const KC_SLASH = 0x38;

/** Those of the typing keys that are on these layers, or come from a tap dance or a combo. */
function typedOn(side: Side, layers: Iterable<number>): Set<number> {
  const acting = actingLayers(side);
  const { tapDances = [], combos = [] } = indirectIn(side.layout);
  const values = [
    ...[...layers].flatMap((layer) => acting[layer] ?? []),
    ...tapDances.flat(),
    ...combos.map(({ output }) => output),
  ].map((value) => withoutHold(value, side.board.numbering));
  return new Set(values.filter((value) => value >= KC_A && value <= KC_SLASH));
}

/**
 * Warns of what both keyboards could type, and the result cannot. A small keyboard has its digits on
 * a layer, which a move from a large one replaces while the row of digits finds no place.
 */
export function warnOfLostTyping({ source, target, layers, note }: Move, result: Layout): void {
  const inReach = (side: Side): Set<number> => typedOn(side, waysFrom(0, side).keys());
  const [had, has] = [inReach(target), inReach({ board: target.board, layout: result })];
  const lost = [...typedOn(source, layers.keys())]
    .filter((value) => had.has(value) && !has.has(value))
    .sort((one, other) => one - other);
  if (lost.length > 0)
    note(problems.problem('typing-lost', { keys: listKeys(lost, target.board) }));
}

import { analyseLayers, type LayerPaths } from '../../keycodes/layer-paths';
import type { Layout } from '../layout';
import type { Move, Side } from './context';
import { actingLayers, indirectIn, isForTyping } from './layers';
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

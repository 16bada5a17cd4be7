import type { Preview } from '../../../../protocol/features/backups/preview';
import { layersOf } from '../../../../protocol/layout/change';
import type { SystemMove } from '../../../../protocol/layout/move/systems';
import {
  nameOfPortion,
  type Only,
  type Portion,
  portionOf,
  portionOfSetting,
  PORTIONS,
} from '../../../../protocol/layout/only';

/** What the page lets the user choose. Keys and knobs go by their layers, so `parts` has neither. */
export type Chosen = Required<Only>;

export interface Choosable {
  /** What is taken when the user chooses nothing. */
  readonly whole: Chosen;
  /** What the layout calls its layers. */
  readonly layerNames?: readonly string[];
  /** These may be more than the keyboard has room for. */
  readonly layers: readonly number[];
  /** Empty unless taking everything would leave one side of a Mac/Windows switch out of reach. */
  readonly systems: readonly SystemMove[];
}

export const NOTHING: Chosen = { parts: [], layers: [] };

export const isNothing = ({ parts, layers }: Chosen): boolean => parts.length + layers.length === 0;

/** What can be taken from a layout, by the preview of all of it. */
export function choosableIn({ changes, move, names, notes }: Preview): Choosable {
  const changed = changes.flatMap((change): Portion[] => {
    if ('layer' in change) return [];
    // A name goes with its macro or its layer, and is no choice of its own.
    if (change.part === 'names') return change.kind === 'macros' ? ['macros'] : [];
    return [change.part === 'settings' ? portionOfSetting(change.label) : portionOf(change.part)];
  });
  const renamed = changes.flatMap((change) =>
    change.part === 'names' && change.kind === 'layers' ? change.index : [],
  );
  const layers =
    move?.layers ??
    [...new Set([...layersOf(changes), ...renamed])].map((layer) => ({ from: layer, to: layer }));
  const given = (move ? move.source.names : names)?.layers;
  const ofSystems = move?.source.systems?.names;
  const needsSwitch = notes.some(({ code }) => code === 'base-needs-switch');
  return {
    layerNames: ofSystems
      ? move.source.keymap.map((_, layer) => given?.[layer] || (ofSystems[layer] ?? ''))
      : given,
    systems: move && needsSwitch ? move.systemMoves : [],
    whole: { parts: PORTIONS.filter((portion) => changed.includes(portion)), layers },
    layers: (move?.layers[0] ? move.source.usedLayers : layers.map(({ from }) => from)).toSorted(
      (one, other) => one - other,
    ),
  };
}

/** As the hub's `only` takes it. */
export const textOf = ({ parts, layers }: Chosen): string =>
  [...layers.map(({ from, to }) => `layer:${from}=${to}`), ...parts.map(nameOfPortion)]
    .sort()
    .join();

/** All that needs no picture of the other keyboard. */
export const KEYLESS = textOf({
  parts: PORTIONS.filter((each) => !['keys', 'encoders', 'layoutOptions', 'names'].includes(each)),
  layers: [],
});

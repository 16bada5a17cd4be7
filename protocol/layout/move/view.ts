import { visibleKeys } from '../../definitions/layout';
import type { CustomKeycode, Key } from '../../definitions/types';
import { KC_NO, KC_TRNS, type Numbering } from '../../keycodes';
import { rowColOf } from '../../row-col';
import { matrixOf } from '../board';
import type { Layers, Layout } from '../layout';
import { type LayerMove, takes } from '../only';
import { systemLayerNames, type SystemLayers, systemLayers } from '../systems/layers';
import { type Move, UNSET } from './context';
import { placesOf, usedLayers } from './layers';
import { nameOfKey } from './names';
import { type SystemMove, systemMoves } from './systems';

/** A key of the source that has no place on the target. */
export interface TrayKey {
  readonly at: number;
  readonly row: number;
  readonly col: number;
  /** What it does on each layer that is taken, where it does something. */
  readonly keycodes: readonly { readonly layer: number; readonly name: string }[];
}

/** What a preview shows of a move. Keys are given as row × columns + column. */
export interface MoveView {
  readonly source: {
    readonly name: string;
    readonly keys: readonly Key[];
    readonly cols: number;
    readonly numbering: Numbering;
    readonly customKeycodes?: readonly CustomKeycode[];
    readonly keymap: Layers;
    readonly tapDances?: Layout['tapDances'];
    readonly names?: Layout['names'];
    /** Where it has a Mac/Windows switch: each side's layers, and what they are called. */
    readonly systems?: { readonly layers: SystemLayers; readonly names: readonly string[] };
    readonly usedLayers: readonly number[];
  };
  readonly pairs: readonly (readonly [from: number, to: number])[];
  /** The layers whose keys are taken. */
  readonly layers: readonly LayerMove[];
  readonly systemMoves: readonly SystemMove[];
  readonly tray: readonly TrayKey[];
}

export interface ShownMove extends MoveView {
  /** It names the two models, for a correction. */
  readonly pair: string;
  readonly correctionCount: number;
}

export function viewOf(move: Move): MoveView {
  const { source, pairs, layers, only } = move;
  const { board, layout } = source;
  const { layouts, customKeycodes } = board.definition.definition;
  const { cols } = matrixOf(board);
  const keymap = (layout.keys ?? []).map((keys) => keys.map((it) => (it === UNSET ? KC_NO : it)));
  const taken = takes(only, 'keys') ? [...layers].map(([from, to]) => ({ from, to })) : [];
  const tray = placesOf(source)
    .filter((at) => !pairs.has(at))
    .map((at) => ({
      at,
      ...rowColOf(at, cols),
      keycodes: taken.flatMap(({ from: layer }) => {
        const value = keymap[layer]?.[at] ?? KC_NO;
        return value > KC_TRNS ? { layer, name: nameOfKey(value, board) } : [];
      }),
    }));
  const systems = systemLayers(board, layout.keys);
  return {
    source: {
      name: board.name,
      keys: visibleKeys(layouts, layout.layoutOptions ?? []),
      cols,
      numbering: board.numbering,
      customKeycodes,
      keymap,
      tapDances: layout.tapDances,
      names: layout.names,
      systems: systems && {
        layers: systems,
        names: systemLayerNames(systems).map((name) => name ?? ''),
      },
      usedLayers: usedLayers(source),
    },
    pairs: [...pairs],
    layers: taken,
    systemMoves: systemMoves(move),
    tray: tray.filter(({ keycodes }) => keycodes.length > 0),
  };
}

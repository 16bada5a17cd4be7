// A layer as text. Where a key stands and how wide it is depend on the keyboard alone, so that a
// changed keycode changes one line of the picture.
import stringWidth from 'string-width';
import { isWired, visibleKeys } from '../../../protocol/definitions/layout';
import type { Key } from '../../../protocol/definitions/types';
import { decodeKeycode, describeKeycode } from '../../../protocol/keycodes';
import type { Legend } from '../../../protocol/keycodes/describe';
import type { LayerAction } from '../../../protocol/keycodes/parts';
import { type Board, matrixOf } from '../../../protocol/layout/board';
import { gridLayouts } from '../../../protocol/layout/open/grid';
import { isToldByLegend } from '../../../protocol/layout/words/key-words';
import type { Wording } from '../../../protocol/layout/words/wording';
import { neutralise } from '../output';
import { rowsOf } from './rows';

export interface Cell {
  readonly key: Key;
  /** Its place in the layer. A knob that cannot be pressed has none. */
  readonly at?: number;
  /** In columns of the terminal. */
  readonly indent: number;
  readonly room: number;
}

/** A key unit gets as many columns as let the picture fit this width, within these bounds. */
const LINE_COLUMNS = 120;
const UNIT_COLUMNS = { least: 7, most: 10 };
const BRACKETS = 2;
const LEAST_ROOM = 3;

/** No keyboard is larger. A stranger's file could ask for gigabytes of spaces. */
const MAX_KEYS = 600;
const MAX_UNITS = 60;

const MARK = '…';

export function cellsOf(board: Board, choices: readonly number[] = []): Cell[][] {
  const matrix = matrixOf(board);
  const shown = visibleKeys(board.definition.definition.layouts, choices).filter(
    // The turns of a knob are listed below the picture.
    (key) =>
      isWired(key, matrix) || (!key.d && key.ei !== undefined && key.clockwise === undefined),
  );
  const drawn = shown.length > MAX_KEYS ? [] : rowsOf(shown);
  const all = drawn.flat();
  const start = Math.min(...all.map(({ left }) => left));
  const units = Math.max(...all.map(({ left, width }) => left + width)) - start;
  if (all.length === 0 || units > MAX_UNITS) return gridCells(board);
  const { least, most } = UNIT_COLUMNS;
  const unit = Math.max(least, Math.min(most, Math.floor(LINE_COLUMNS / units)));
  // Geometry in a file is rounded to a thousandth, which must not move a key.
  const columnAt = (x: number): number => Math.round((x - start) * unit + 0.02);
  return drawn.map((row) => {
    let column = 0;
    return row.map(({ key, left, width }) => {
      const indent = Math.max(0, columnAt(left) - column);
      const own = Math.round(width * unit + 0.02);
      // A key ends where the next one starts, unless it is pushed aside by a turned neighbour.
      const reach = columnAt(left + width) - column - indent;
      const room = Math.max(LEAST_ROOM, (reach < own - 1 ? own : reach) - BRACKETS);
      column += indent + room + BRACKETS;
      const at = isWired(key, matrix) ? key.row * matrix.cols + key.col : undefined;
      return { key, at, indent, room };
    });
  });
}

function gridCells(board: Board): Cell[][] {
  const matrix = matrixOf(board);
  const rows: Cell[][] = [];
  for (const [at, key] of gridLayouts(matrix).keys.entries()) {
    (rows[key.y] ??= []).push({ key, at, indent: 0, room: UNIT_COLUMNS.least - BRACKETS });
  }
  return rows;
}

const graphemes = new Intl.Segmenter('en');

function cut(text: string, room: number): string {
  let kept = '';
  for (const { segment } of graphemes.segment(text)) {
    if (stringWidth(kept + segment) > room - MARK.length) break;
    kept += segment;
  }
  return kept.trimEnd() + MARK;
}

/** For a key that has no room for words. Its own line below the picture has them. */
const LAYER_SIGNS: Readonly<Record<LayerAction, string>> = {
  MO: '↓',
  TG: '±',
  TO: '→',
  TT: '↓±',
  OSL: '1×',
  DF: '=',
  PDF: '==',
};

/** The lines of a keycap as one line: first in full, then shorter. */
function spellingsOf(value: number, legend: Legend, { context }: Wording): string[] {
  const { label, bottomLabel: below } = legend;
  if (!below) return [label];
  const parts = decodeKeycode(value, context.numbering);
  const layer = 'layer' in parts ? context.layerNames?.[parts.layer] || `L${parts.layer}` : '';
  const held = below.slice(below.indexOf(' ') + 1);
  switch (parts.kind) {
    case 'layer-action':
      return [`${below} ${label}`, `${below} ${layer}`, LAYER_SIGNS[parts.action] + layer];
    case 'layer-mod':
      return [`${below} ${label}`, LAYER_SIGNS.MO + label.replace(/^Layer (?=\d)/, 'L')];
    case 'layer-tap': {
      const sign = context.layerNames?.[parts.layer] ? LAYER_SIGNS.MO : '';
      return [`${label}/${below}`, `${label}/${sign}${layer}`];
    }
    case 'one-shot-mod':
      return [`${label}/${below}`, LAYER_SIGNS.OSL + label];
    case 'macro':
      return [`${below} ${label}`, `▶${label}`];
    default:
      return [`${label}/${below}`, `${label}/${held}`];
  }
}

/** What a keycap says. Where that is not the whole truth, the key needs a line of its own too. */
export function legendOf(
  value: number,
  room: number,
  wording: Wording,
): { text: string; isWhole: boolean } {
  const { code, legend } = describeKeycode(value, wording.context);
  const { kind } = decodeKeycode(value, wording.context.numbering);
  const isWhole = isToldByLegend(value, wording);
  const spellings = spellingsOf(value, legend, wording).map(neutralise);
  const shortest = spellings.at(-1) ?? '';
  const ways = [...spellings, shortest.replaceAll(' ', '')];
  // QMK's own short names, such as PGUP, are known to more people than any that we could make up.
  if (isWhole && kind === 'plain') ways.push(code.replace(/^KC_/, ''));
  const text = ways.find((way) => stringWidth(way) <= room);
  if (text !== undefined) return { text, isWhole };
  // Of "RGB Hue+" and its like, the last word says the most.
  const end = MARK + shortest.slice(shortest.lastIndexOf(' ') + 1);
  const hasOneJob = !legend.bottomLabel && kind !== 'modified';
  return {
    text: hasOneJob && stringWidth(end) <= room ? end : cut(shortest, room),
    isWhole: false,
  };
}

export function drawCell({ key, indent, room }: Cell, text: string): string {
  const spare = Math.max(0, room - stringWidth(text));
  const inside = ' '.repeat(Math.floor(spare / 2)) + text + ' '.repeat(Math.ceil(spare / 2));
  return ' '.repeat(indent) + (key.ei === undefined ? `[${inside}]` : `(${inside})`);
}

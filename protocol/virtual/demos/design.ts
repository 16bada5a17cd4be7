import type { BoardOptions } from '../board';

/** One row of keyboard-layout-editor data: an object sets properties, and a string is a key. */
export type KleRow = readonly (string | Readonly<Record<string, string | number | boolean>>)[];

export interface DemoDesign {
  /** A definition in source form, without its name and vendor id. */
  readonly source: Readonly<Record<string, unknown>>;
  readonly firmware: Omit<BoardOptions, 'definition'> & {
    readonly protocol: number;
  };
  /**
   * Each layer as its matrix, one line a row. `_` is transparent, `.` is no key, and a bare name
   * such as `ESC` stands for `KC_ESC`.
   */
  readonly layers: readonly string[];
  /** For each encoder, one line a layer: counter-clockwise, then clockwise. */
  readonly encoders?: readonly string[];
}

/** Only how often each is used matters: the most frequent is alpha, then mod, then accent. */
export const ALPHA = { c: '#cccccc' };
export const MOD = { c: '#aaaaaa' };
export const ACCENT = { c: '#777777' };

const LEGEND_LINE = { light: 1, option: 3, encoder: 9 };

function withLine(legend: string, line: number, text: string): string {
  const lines = legend.split('\n');
  lines[line] = text;
  return lines.join('\n');
}

/** The keys of one matrix row, from one column to another. */
export function run(row: number, firstCol: number, lastCol: number): string[] {
  return Array.from({ length: lastCol - firstCol + 1 }, (_, index) => `${row},${firstCol + index}`);
}

/** Makes the keys among `items` one choice of a layout option. */
export function option(group: number, choice: number, items: KleRow): KleRow {
  return items.map((item) =>
    typeof item === 'string' ? withLine(item, LEGEND_LINE.option, `${group},${choice}`) : item,
  );
}

/** Without a position the knob cannot be pressed. */
export function knob(index: number, position = ''): string {
  return withLine(position, LEGEND_LINE.encoder, `e${index}`);
}

/** Vial draws a knob as a key for each way of turning it. */
export function turn(index: number, way: 'left' | 'right'): string {
  return withLine(`${index},${Number(way === 'right')}`, LEGEND_LINE.encoder, 'e');
}

/** Gives every switch a light, numbered in order. Knobs have none. */
export function withLights(rows: readonly KleRow[]): KleRow[] {
  const lights: string[] = [];
  const light = (legend: string): string => {
    const lines = legend.split('\n');
    const [position] = lines;
    if (!position || lines[LEGEND_LINE.encoder]) return legend;
    if (!lights.includes(position)) lights.push(position);
    return withLine(legend, LEGEND_LINE.light, `l${lights.indexOf(position)}`);
  };
  return rows.map((row) => row.map((item) => (typeof item === 'string' ? light(item) : item)));
}

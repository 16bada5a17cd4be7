import { allKeys } from '../../definitions/layout';
import type { Board } from '../board';

/** A value that the firmware was built with. */
export interface Declared {
  /** What follows the command id: channel, value id and index, or before protocol 11 no channel. */
  readonly address: readonly number[];
  readonly initial: readonly number[];
  readonly kind: 'number' | 'color' | 'text' | 'action';
}

type Fields = Readonly<Record<string, unknown>>;

const STOCK_CHANNELS: Readonly<Record<string, readonly number[]>> = {
  qmk_backlight: [1],
  qmk_rgblight: [2],
  qmk_backlight_rgblight: [1, 2],
  qmk_rgb_matrix: [3],
  qmk_audio: [4],
};

const span = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

const PRESET_VALUES: Readonly<Record<string, readonly number[]>> = {
  qmk_backlight: [9, 10],
  qmk_rgblight: span(128, 131),
  qmk_backlight_rgblight: [9, 10, ...span(128, 131)],
  wt_rgb_backlight: span(7, 21),
  wt_mono_backlight: span(7, 11),
};

const RED = [0, 255];
const CUSTOM_COLORS = 16;

const number = (address: number[], ...initial: number[]): Declared => ({
  address,
  initial,
  kind: 'number',
});
const color = (address: number[]): Declared => ({ address, initial: RED, kind: 'color' });
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const numbersOf = (value: unknown): number[] =>
  [value].flat().filter((each) => typeof each === 'number');
const lookUp = (table: typeof STOCK_CHANNELS, name: unknown): readonly number[] =>
  numbersOf(table[String(name)]);

/** The firmware has whatever its definition offers. */
export function declaredValues(board: Board): Declared[] {
  const { version, definition } = board.definition;
  if ((version === 'v3') !== board.protocol >= 11) return [];
  const { lighting = 'none', menus = [], customMenus = [] } = definition;
  const walk = (item: unknown): Declared[] => {
    if (typeof item === 'string') return lookUp(STOCK_CHANNELS, item).flatMap(stockChannel);
    const { type, content, options } = (item ?? {}) as Fields;
    if (type === undefined) return listOf(content).flatMap(walk);
    if (type !== 'color-palette') return control(type, numbersOf(content), listOf(options));
    const lights = allKeys(definition.layouts).flatMap(({ li }) => li ?? []);
    return lights.map((light) => color([0, 1, light, 1]));
  };
  const fields: Fields = typeof lighting === 'string' ? { extends: lighting } : lighting;
  const ids = fields.supportedLightingValues ?? lookUp(PRESET_VALUES, fields.extends);
  return [...numbersOf(ids).flatMap(lightingValue), ...[...menus, ...customMenus].flatMap(walk)];
}

function stockChannel(channel: number): Declared[] {
  if (channel === 4) return [number([4, 1], 1), number([4, 2], 0)];
  if (channel === 1) return [number([1, 1], 255), number([1, 2], 0)];
  const levels = [255, 1, 128].map((initial, at) => number([channel, at + 1], initial));
  return [...levels, color([channel, 4])];
}

function lightingValue(id: number): Declared[] {
  if (id === 23) return span(0, CUSTOM_COLORS - 1).map((index) => color([id, index]));
  if ([15, 17, 19, 21].includes(id)) return [number([id], 255, 255)];
  if ([12, 13, 14, 16, 18, 20, 131].includes(id)) return [color([id])];
  if (id === 9 || id === 128) return [number([id], 255)];
  return [number([id], id === 10 || id === 129 ? 1 : 0)];
}

function control(type: unknown, address: number[], options: unknown[]): Declared[] {
  if (address.length === 0) return [];
  const sized = (value: number, largest: number): Declared =>
    largest > 255 ? number(address, value >> 8, value & 0xff) : number(address, value);
  switch (type) {
    case 'color':
      return [color(address)];
    case 'keycode':
      return [number(address, 0, 0)];
    case 'toggle':
      return [number(address, ...numbersOf(options[0] ?? 0))];
    case 'range': {
      const [least = 0, most = 255] = numbersOf(options);
      return [sized(least, most)];
    }
    case 'dropdown': {
      const values = options.map((option, at) => numbersOf(option)[0] ?? at);
      return [sized(values[0] ?? 0, Math.max(0, ...values.slice(0, 1000)))];
    }
    case 'label':
      return [{ address, initial: [], kind: 'text' }];
    case 'button':
      return [{ address, initial: [], kind: 'action' }];
    default:
      return [];
  }
}

import { allKeys } from '../../definitions/layout';
import type { Definition, Key } from '../../definitions/types';
import { withTurnKeys } from '../../definitions/vial/turn-keys';

const CAP_COLORS = { alpha: '#cccccc', mod: '#aaaaaa', accent: '#777777' };

const isTurn = ({ clockwise }: Key): boolean => clockwise !== undefined;

/** A row of its own for each key, so that each is placed from its centre of rotation. */
function rowOf(key: Key, option = ''): unknown[] {
  const { row, col, ei, clockwise, x, y, rx, ry, color, li, ...shape } = key;
  if (row < 0 && !key.d && !isTurn(key)) return [];
  const lines = [row < 0 ? '' : `${row},${col}`, '', '', option];
  if (isTurn(key)) [lines[0], lines[9]] = [`${ei},${Number(clockwise)}`, 'e'];
  const plain: Record<string, unknown> = { w: 1, h: 1, d: false };
  const odd = Object.entries(shape).filter(([name, value]) => plain[name] !== value);
  const properties = { ...Object.fromEntries(odd), rx, ry, x: x - rx, y: y - ry };
  return [{ ...properties, c: CAP_COLORS[color] }, lines.join('\n').trimEnd()];
}

/** The text of a `vial.json` for any definition. A knob of VIA's becomes a key and two turns. */
export function toVialJson(definition: Definition): string {
  const { name, matrix, lighting, customKeycodes, vial } = definition;
  const knobs = allKeys(definition.layouts).flatMap((key) => (isTurn(key) ? [] : (key.ei ?? [])));
  const { keys, optionKeys, labels } = withTurnKeys(definition.layouts, [...new Set(knobs)]);
  const optional = Object.entries(optionKeys).flatMap(([group, options]) =>
    Object.entries(options).flatMap(([choice, chosen]) =>
      chosen.map((key) => rowOf(key, `${group},${choice}`)),
    ),
  );
  const layouts = { labels, keymap: [...keys.map((key) => rowOf(key)), ...optional] };
  return JSON.stringify({ name, matrix, lighting, customKeycodes, vial, layouts });
}

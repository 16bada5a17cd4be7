// A keyboard's shape as a layout file carries it, where no catalog has its definition. Each key is
// one short line, such as "2,0 0 2 w=1.75 color=mod". See docs/layout-file-format.md.
import * as z from 'zod/mini';
import { Findings } from '../../definitions/findings';
import { boundsOf } from '../../definitions/geometry';
import { visibleKeys } from '../../definitions/layout';
import { readFeatures } from '../../definitions/read-features';
import { readLayouts } from '../../definitions/read-layouts';
import { MAX_INDEXED, MAX_KEYS, matrixSchema, OPTIONAL_PARTS } from '../../definitions/schema';
import type { Definition, Key, Layouts, VersionedDefinition } from '../../definitions/types';
import { KeywrightError } from '../../problem';
import { STOP } from '../first-fault';
import { MemberReader } from './members';

const MAX_TEXT_LENGTH = 200;
const text = z.string().check(z.maxLength(MAX_TEXT_LENGTH, STOP));
const listOf = <Item>(item: z.ZodMiniType<Item>, limit = MAX_INDEXED): z.ZodMiniType<Item[]> =>
  z.array(item).check(z.maxLength(limit, STOP));

/** Menus go by the names of the built-in ones, so that a stranger's file defines no requests. */
const geometrySchema = z.object({
  keys: listOf(text, MAX_KEYS),
  labels: z.optional(OPTIONAL_PARTS.labels.schema),
  customKeycodes: z.optional(listOf(OPTIONAL_PARTS.customKeycode.schema)),
  lighting: z.optional(text),
  menus: z.optional(listOf(text)),
  keycodes: z.optional(listOf(text)),
  midi: z.optional(z.enum(['basic', 'advanced'])),
});

export type Geometry = z.output<typeof geometrySchema>;

/** What a key's line leaves out has these values. */
const USUAL = { w: 1, h: 1, r: 0, rx: 0, ry: 0, d: false, color: 'alpha' };
const NUMBERS = ['w', 'h', 'x2', 'y2', 'w2', 'h2', 'r', 'rx', 'ry', 'ei', 'li'] as const;
const FLAGS = ['d', 'clockwise'] as const;
const PROPERTIES = [...NUMBERS, ...FLAGS, 'color'] as const;

const NUMBER = /^-?\d+(\.\d+)?$/;
const PAIR = /^(-?\d{1,3}),(-?\d{1,3})$/;

const rounded = (units: number): number => Number(units.toFixed(3)) || 0;

function printKey(key: Key, option?: string): string {
  const usual: Partial<Record<keyof Key, unknown>> = USUAL;
  const properties = PROPERTIES.flatMap((name) => {
    const exact = key[name];
    const value = typeof exact === 'number' ? rounded(exact) : exact;
    // A key that is not turned has no use for a pivot.
    const isIdle = key.r === 0 && (name === 'rx' || name === 'ry');
    return value === undefined || value === usual[name] || isIdle ? [] : `${name}=${value}`;
  });
  const place = [`${key.row},${key.col}`, rounded(key.x), rounded(key.y)];
  return [...place, ...properties, ...(option ? [`option=${option}`] : [])].join(' ');
}

export function geometryOf(definition: Definition): Geometry {
  const { layouts, customKeycodes, lighting, keycodes, vial } = definition;
  const optional = Object.entries(layouts.optionKeys).flatMap(([group, options]) =>
    Object.entries(options).flatMap(([choice, keys]) =>
      keys.map((key) => printKey(key, `${group},${choice}`)),
    ),
  );
  const menus = definition.menus?.filter((menu) => typeof menu === 'string');
  const labels = layouts.labels?.map((label) => (typeof label === 'string' ? label : [...label]));
  return {
    keys: [...layouts.keys.map((key) => printKey(key)), ...optional],
    ...(labels?.length && { labels }),
    ...(customKeycodes?.length && { customKeycodes: [...customKeycodes] }),
    ...(typeof lighting === 'string' && lighting !== 'none' && { lighting }),
    ...(menus?.length && { menus }),
    ...(keycodes?.length && { keycodes: [...keycodes] }),
    ...(vial?.midi && { midi: vial.midi }),
  };
}

/** Only the line's form is checked here. The values go through the checker of definitions. */
function parseKey(line: string): { key: Key; option?: readonly string[] } | undefined {
  const [place = '', x = '', y = '', ...properties] = line.trim().split(/\s+/);
  const [, row, col] = PAIR.exec(place) ?? [];
  if (row === undefined || !NUMBER.test(x) || !NUMBER.test(y)) return undefined;
  const key: Record<string, unknown> = { ...USUAL, row: +row, col: Number(col), x: +x, y: +y };
  let option: string[] | undefined;
  for (const property of properties) {
    const [name = '', value = '', ...rest] = property.split('=');
    const isAmong = (names: readonly string[]): boolean => names.includes(name);
    if (rest.length > 0) return undefined;
    if (isAmong(NUMBERS) && NUMBER.test(value)) key[name] = Number(value);
    else if (isAmong(FLAGS) && ['true', 'false'].includes(value)) key[name] = value === 'true';
    else if (name === 'color') key.color = value;
    else if (name === 'option' && PAIR.test(value)) option = value.split(',');
    else return undefined;
  }
  return { key: key as unknown as Key, option };
}

/** What the rest of the file says of its keyboard. */
export interface Carrier extends Pick<Definition, 'name' | 'vendorProductId'> {
  readonly version: VersionedDefinition['version'];
  readonly matrix: unknown;
  readonly isVial: boolean;
}

/** The definition that a file's `geometry` stands for. Throws the first fault. */
export function readGeometry(
  fileName: string,
  given: unknown,
  { name, vendorProductId, version, isVial, ...carrier }: Carrier,
): VersionedDefinition {
  const reader = new MemberReader(fileName);
  const path = ['keywright', 'geometry'];
  const matrix = reader.value(matrixSchema, carrier.matrix, ['keywright', 'matrix']);
  const geometry = reader.value(geometrySchema, given, path);
  const keys: Key[] = [];
  const optionKeys: Record<string, Record<string, Key[]>> = {};
  for (const [at, line] of geometry?.keys.entries() ?? []) {
    const parsed = parseKey(line) ?? reader.refuse(line, [...path, 'keys', at]);
    if (!parsed) break;
    const [group, choice] = parsed.option ?? [];
    if (group && choice) ((optionKeys[group] ??= {})[choice] ??= []).push(parsed.key);
    else keys.push(parsed.key);
  }
  const drawn: Layouts = { keys, optionKeys, labels: geometry?.labels, width: 1, height: 1 };
  const findings = new Findings(fileName);
  const layouts = reader.faults[0] ? undefined : readLayouts(drawn, matrix, findings);
  const fault = reader.faults[0] ?? findings.errors[0];
  if (fault) throw new KeywrightError(fault);
  if (!geometry || !matrix || !layouts) throw new Error('The checker gave no reason.');

  const { x, y, width, height } = boundsOf(visibleKeys(layouts, []));
  const size = { width: Math.max(1, x + width), height: Math.max(1, y + height) };
  const definition: Definition = {
    name,
    vendorProductId,
    ...readFeatures(geometry, version, findings),
    ...(isVial && { vial: { ...(geometry.midi && { midi: geometry.midi }) } }),
    matrix,
    layouts: { ...layouts, ...size },
  };
  return { version, definition };
}

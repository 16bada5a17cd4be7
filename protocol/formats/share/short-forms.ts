// Three members of a layout file count upwards from entry to entry, which deflate cannot see. A link
// has them in forms that repeat instead. Each `long…` function undoes its `short…` exactly.
import * as z from 'zod/mini';
import { isSameJson } from '../../same-json';
import { isRecord } from '../file-kind';
import { parseToFirstFault } from '../first-fault';
import { shareProblems as problems } from './problems';

export function checked<Value>(schema: z.ZodMiniType<Value>, value: unknown): Value {
  const parsed = parseToFirstFault(schema, value);
  if (parsed.success) return parsed.data;
  throw problems.error('link-unreadable');
}

const numbers = z.array(z.number());
const settingValue = z.union([z.number(), numbers]);

const settingsInFile = z.object({
  values: z.record(
    z.string(),
    z.object({ label: z.string(), value: settingValue, isKeycode: z.optional(z.boolean()) }),
  ),
  unreadable: z.array(z.string()),
});

const settingsInLink = z.object({
  /** Name, label, value, and whether that is a keycode. */
  values: z.array(z.tuple([z.string(), z.string(), settingValue, z.optional(z.boolean())])),
  /** The colours of single keys: the step from each one's number to the next, and the colours. */
  lights: z.tuple([numbers, z.array(settingValue)]),
  unreadable: z.array(z.string()),
});

const lightName = (index: number): string => `per_key_color[${index}]`;
const lightLabel = (index: number): string => `Key Light ${index}`;

export function shortSettings(settings: unknown): z.output<typeof settingsInLink> {
  const { values, unreadable } = settingsInFile.parse(settings);
  const short: z.output<typeof settingsInLink> = { values: [], lights: [[], []], unreadable };
  let last = 0;
  for (const [name, { label, value, isKeycode }] of Object.entries(values)) {
    const index = Number(/\d{1,4}/.exec(name)?.[0] ?? 0);
    if (name === lightName(index) && label === lightLabel(index) && !isKeycode) {
      short.lights[0].push(index - last);
      short.lights[1].push(value);
      last = index;
    } else short.values.push(isKeycode ? [name, label, value, true] : [name, label, value]);
  }
  return short;
}

export function longSettings(short: unknown): unknown {
  const { values, lights, unreadable } = checked(settingsInLink, short);
  let index = 0;
  const entries = [
    ...values.map(([name, label, value, isKeycode]) => [name, { label, value, isKeycode }]),
    ...lights[0].map((step, at) => {
      index += step;
      return [lightName(index), { label: lightLabel(index), value: lights[1][at] }];
    }),
  ];
  return { values: Object.fromEntries(entries), unreadable };
}

type Fields = Record<string, unknown>;

function withEachKey(actuation: unknown, change: (record: Fields, at: number) => Fields): unknown {
  if (!isRecord(actuation)) return actuation;
  const each = (list: unknown): unknown =>
    Array.isArray(list) ? list.map((item, at) => (isRecord(item) ? change(item, at) : item)) : list;
  return { ...actuation, ap: each(actuation.ap), rt: each(actuation.rt) };
}

/** A record's `index` goes unsaid where it is the record's place in its list. */
export const shortActuation = (actuation: unknown): unknown =>
  withEachKey(actuation, ({ index, ...rest }, at) => (index === at ? rest : { index, ...rest }));

export const longActuation = (short: unknown): unknown =>
  withEachKey(short, (record, index) => ({ index, ...record }));

/** Row, column, x and y. The last two are in thousandths of a key, so that sums are exact. */
type Place = readonly number[];

const START: Place = [0, 0, 0, 0];
const PER_UNIT = 1000;
const KEY_LINE = /^(-?\d+),(-?\d+) (-?[\d.]+) (-?[\d.]+)( .*)?$/;
const STEP_LINE = /^(-?\d+) (-?\d+) (-?\d+) (-?\d+)( .*)?$/;

/** Where the next key most likely is: one column on, at this one's right edge. */
function placeAfter([row = 0, col = 0, x = 0, y = 0]: Place, properties: string): Place {
  const width = Number(/ w=([\d.]+)/.exec(properties)?.[1] ?? 1);
  return [row, col + 1, x + Math.round(width * PER_UNIT), y];
}

/** A key that starts a line is likelier at the left edge. */
const guessed = ([row = 0, col = 0, x = 0, y = 0]: Place, isNewLine: boolean): Place =>
  isNewLine ? [row, 0, 0, y] : [row, col, x, y];

/** Each key's place becomes its distance from where it is expected. Odd lines leave all as they are. */
export function shortGeometry(geometry: unknown): unknown {
  if (!isRecord(geometry) || !Array.isArray(geometry.keys)) return geometry;
  const { keys, ...rest } = geometry;
  let next = START;
  const steps = keys.map((line) => {
    const [, row, col, x, y, properties = ''] = KEY_LINE.exec(String(line)) ?? [];
    const place = [
      +`${row}`,
      +`${col}`,
      ...[x, y].map((units) => Math.round(Number(units) * PER_UNIT)),
    ];
    const guess = guessed(next, place[3] !== next[3]);
    next = placeAfter(place, properties);
    return place.map((value, at) => value - (guess[at] ?? 0)).join(' ') + properties;
  });
  const isExact = isSameJson(keysAfter(steps), keys);
  return isExact ? { steps, ...rest } : geometry;
}

export function longGeometry(short: unknown): unknown {
  if (!isRecord(short) || !Array.isArray(short.steps)) return short;
  const { steps, ...rest } = short;
  return { keys: keysAfter(steps), ...rest };
}

/** A step that cannot be read stays as it is, and the reader of geometries refuses it. */
function keysAfter(steps: readonly unknown[]): unknown[] {
  let next = START;
  return steps.map((line) => {
    const match = typeof line === 'string' && STEP_LINE.exec(line);
    if (!match) return line;
    const [step, properties] = [match.slice(1, 5).map(Number), match[5] ?? ''];
    const place = guessed(next, step[3] !== 0).map((value, at) => value + (step[at] ?? 0));
    const [row, col, x = 0, y = 0] = place;
    next = placeAfter(place, properties);
    return `${row},${col} ${x / PER_UNIT} ${y / PER_UNIT}${properties}`;
  });
}

// Reads QMK's keymap.json. Only its form is checked here: where its keys go is in QMK's data.
import * as z from 'zod/mini';
import type { Path } from '../../definitions/findings';
import { isRecord } from '../file-kind';
import type { Entry } from '../layout-file/loadable';
import { invalidData, type MemberReader } from '../layout-file/members';
import { layoutFileProblems } from '../layout-file/problems';
import { count } from '../numbers';

/** A keyboard holds 64 kB of macros at most, and a key or a block of a delay takes a byte or more. */
const MAX_MACRO_STEPS = 2 ** 17;
const DELAY_BLOCK_MS = 9999;

/** QMK's manual has shown a duration in quotes. */
const duration = z.union([
  count,
  z.pipe(z.string().check(z.regex(/^\s*\d{1,9}\s*$/)), z.transform(Number)),
]);

const action = z.discriminatedUnion('action', [
  z.object({ action: z.enum(['tap', 'down', 'up']), keycodes: z.array(z.string()) }),
  z.object({ action: z.literal('delay'), duration }),
  z.object({ action: z.literal('beep') }),
]);

const ownKeycode = z.object({ key: z.string(), aliases: z.optional(z.array(z.string())) });

/** A text to type, or something else to do. */
export type QmkAction = string | z.output<typeof action>;

export interface QmkKeymap {
  /** A folder of QMK's, perhaps by an old name. */
  readonly keyboard: string;
  readonly layout: string;
  /** Per layer, the keys in the layout's order. An empty layer is transparent. */
  readonly layers: readonly (readonly Entry[] | undefined)[];
  /** `[layer][encoder][counter-clockwise, clockwise]` */
  readonly encoders: readonly (readonly (readonly [Entry, Entry])[])[];
  readonly macros?: readonly (readonly QmkAction[] | undefined)[];
  readonly hostLanguage?: string;
  /** The names of each of the keymap's own keycodes. */
  readonly ownKeycodes: readonly (readonly string[])[];
}

const tidied = (item: unknown): unknown =>
  isRecord(item) && typeof item.action === 'string'
    ? { ...item, action: item.action.trim().toLowerCase() }
    : item;

function stepsIn(action: QmkAction): number {
  if (typeof action === 'string') return 1 + action.length;
  if (action.action === 'delay') return 1 + Math.floor(action.duration / DELAY_BLOCK_MS);
  return 1 + ('keycodes' in action ? action.keycodes.length : 0);
}

export function readQmkKeymap(fields: Record<string, unknown>, reader: MemberReader): QmkKeymap {
  const optionalList = <Item>(
    member: string,
    read: (item: unknown, path: Path) => Item,
  ): Item[] | undefined => {
    const list = fields[member] ?? undefined;
    return list === undefined ? undefined : reader.list(list, [member], read);
  };
  /** No key can be placed without these. */
  function required<Value>(value: Value | undefined): Value {
    const fault = reader.faults.at(-1);
    if (value === undefined && fault) throw invalidData(fault);
    return value as Value;
  }
  const name = z.string().check(z.trim(), z.minLength(1), z.maxLength(200));
  const key = (value: unknown, path: Path): Entry =>
    Number.isInteger(value) ? String(value) : reader.text(value, path);
  const turns = (value: unknown, path: Path): [Entry, Entry] => {
    const pair = reader.record(value, path);
    return [pair && key(pair.ccw, [...path, 'ccw']), pair && key(pair.cw, [...path, 'cw'])];
  };
  let stepCount = 0;
  const macro = (value: unknown, path: Path): QmkAction[] | undefined => {
    const actions = reader.list(value, path, (item, at) => {
      const read = typeof item === 'string' ? item : reader.value(action, tidied(item), at);
      stepCount += stepsIn(read ?? '');
      if (stepCount <= MAX_MACRO_STEPS) return read;
      const params = {
        file: reader.fileName,
        path: 'macros',
        count: stepCount,
        limit: MAX_MACRO_STEPS,
      };
      throw invalidData(layoutFileProblems.problem('layout-too-many', params));
    });
    // What is left of a macro might type something else than was meant.
    return actions?.every((each) => each !== undefined) ? actions : undefined;
  };
  const hasLayers = Array.isArray(fields.layers) && fields.layers.length > 0;
  return {
    keyboard: required(reader.value(name, fields.keyboard, ['keyboard'])),
    layout: required(reader.value(name, fields.layout, ['layout'])),
    layers: required(
      hasLayers
        ? optionalList('layers', (keys, path) => reader.list(keys, path, key))
        : reader.refuse(fields.layers, ['layers']),
    ),
    encoders: optionalList('encoders', (list, path) => reader.list(list, path, turns) ?? []) ?? [],
    macros: optionalList('macros', macro),
    hostLanguage: fields.host_language
      ? reader.value(name, fields.host_language, ['host_language'])?.toLowerCase()
      : undefined,
    ownKeycodes:
      optionalList('keycodes', (item, path) => {
        const own = reader.value(ownKeycode, item, path);
        return own ? [own.key, ...(own.aliases ?? [])] : [];
      }) ?? [],
  };
}

/** QMK reads the file as Hjson, where `#` starts a comment too. Lines keep their numbers. */
export const withoutHashComments = (text: string): string =>
  text.replace(/("(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$))|#.*/g, '$1');

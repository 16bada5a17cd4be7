// Vial's layout files. See docs/layout-file-format.md.
import * as z from 'zod/mini';
import type { Path } from '../../definitions/findings';
import { type Numbering, numberingForProtocol, OLD_VIAL_NUMBERING } from '../../keycodes/numbering';
import { byte, count, word } from '../numbers';
import type { Entry } from './loadable';
import { invalidData, type MemberReader } from './members';

/** What the file has for a key, an encoder, a uid or a protocol that does not exist. */
export const ABSENT = -1;

/** From this protocol on, Vial has the keycodes of VIA's protocol 12. */
const RENUMBERED = 6;

/** For each of Vial's lists, the fields of an entry in the order of its record. */
export const VIL_ENTRIES = {
  tapDances: {
    member: 'tap_dance',
    isObject: false,
    fields: { tap: 'keycode', hold: 'keycode', twice: 'keycode', tapHold: 'keycode', term: 'word' },
  },
  combos: {
    member: 'combo',
    isObject: false,
    fields: { a: 'keycode', b: 'keycode', c: 'keycode', d: 'keycode', output: 'keycode' },
  },
  keyOverrides: {
    member: 'key_override',
    isObject: true,
    fields: {
      trigger: 'keycode',
      replacement: 'keycode',
      layers: 'word',
      trigger_mods: 'byte',
      negative_mod_mask: 'byte',
      suppressed_mods: 'byte',
      options: 'byte',
    },
  },
  altRepeatKeys: {
    member: 'alt_repeat_key',
    isObject: true,
    fields: { keycode: 'keycode', alt_keycode: 'keycode', allowed_mods: 'byte', options: 'byte' },
  },
} as const;

type Kind = keyof typeof VIL_ENTRIES;

/** An entry's values in the order of its record. Keycodes are text. */
export type VilRecord = readonly (string | number)[];

export type VilAction =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'delay'; readonly delayMs: number }
  | { readonly kind: 'tap' | 'down' | 'up'; readonly keys: readonly string[] };

/** What can be read of a `.vil` file. What is undefined stays as it is on the keyboard. */
export interface VilFile {
  /** Absent in a file from a VIA keyboard. */
  readonly uid?: bigint;
  /** Vial's own. */
  readonly protocol?: number;
  /** Of the keycodes that are given as numbers. */
  readonly numbering: Numbering;
  /** `[layer][row][column]` */
  readonly layout: readonly (readonly (readonly Entry[] | undefined)[] | undefined)[];
  /** `[layer][encoder][counter-clockwise, clockwise]` */
  readonly encoders: readonly (readonly (readonly [Entry, Entry])[])[];
  /** Packed into one number, as on the keyboard. */
  readonly layoutOptions?: number;
  readonly macros?: readonly (readonly VilAction[] | undefined)[];
  readonly entries: Readonly<Partial<Record<Kind, readonly (VilRecord | undefined)[]>>>;
  /** By id. The part that loads them checks the values. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The names of the members that Keywright does not read. */
  readonly others: readonly string[];
}

const KNOWN_MEMBERS: readonly string[] = [
  ...['version', 'uid', 'vial_protocol', 'via_protocol'],
  ...['layout', 'encoder_layout', 'layout_options', 'macro', 'settings'],
  ...Object.values(VIL_ENTRIES).map(({ member }) => member),
];

const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || value === ABSENT;

const isWhole = <Item>(items: readonly (Item | undefined)[]): items is Item[] =>
  !items.includes(undefined);

/** `uidSource` is the uid as the file spells it, since the parsed one is rounded. */
export function readVil(
  fields: Readonly<Record<string, unknown>>,
  uidSource: string | undefined,
  reader: MemberReader,
): VilFile {
  const numbering = readNumbering(fields, reader);
  const given = <Value>(
    name: string,
    read: (value: unknown, path: Path) => Value,
  ): Value | undefined => (isAbsent(fields[name]) ? undefined : read(fields[name], [name]));
  const keys = (list: unknown, path: Path): Entry[] | undefined =>
    reader.list(list, path, (key, at) =>
      key === ABSENT ? undefined : readKeycode(key, at, reader),
    );
  const turns = (pair: unknown, path: Path): [Entry, Entry] => {
    const isPair = Array.isArray(pair) && pair.length === 2;
    if (!isPair && pair !== ABSENT) reader.refuse(pair, path);
    const [left, right] = (isPair && keys(pair, path)) || [];
    return [left, right];
  };
  const hasLayers = Array.isArray(fields.layout) && fields.layout.length > 0;
  const layout = hasLayers
    ? reader.list(fields.layout, ['layout'], (rows, path) => reader.list(rows, path, keys))
    : reader.refuse(fields.layout, ['layout']);
  const entries = Object.entries(VIL_ENTRIES).map(([kind, { member }]) => [
    kind,
    given(member, (list, path) =>
      reader.list(list, path, (entry, at) => readRecord(kind as Kind, entry, at, reader)),
    ),
  ]);
  return {
    uid: given('uid', (value) => readUid(value, uidSource, reader)),
    protocol: given('vial_protocol', Number),
    numbering,
    layout: layout ?? [],
    encoders:
      given('encoder_layout', (layers, path) =>
        reader.list(layers, path, (each, at) => reader.list(each, at, turns) ?? []),
      ) ?? [],
    layoutOptions: given('layout_options', (value, path) =>
      reader.value(count.check(z.lte(0xffffffff)), value, path),
    ),
    macros: given('macro', (list, path) =>
      reader.list(list, path, (macro, at) => readMacro(macro, at, reader)),
    ),
    entries: Object.fromEntries(entries),
    settings: given('settings', (value, path) => reader.record(value, path)),
    others: Object.keys(fields).filter((name) => !KNOWN_MEMBERS.includes(name)),
  };
}

/** Without the protocol, a number could be any key, so a fault here refuses the whole file. */
function readNumbering(fields: Readonly<Record<string, unknown>>, reader: MemberReader): Numbering {
  const protocolAt = (name: string): number | undefined => {
    if (isAbsent(fields[name])) return undefined;
    const protocol = reader.value(count, fields[name], [name]);
    if (reader.faults[0]) throw invalidData(reader.faults[0]);
    return protocol;
  };
  const vial = protocolAt('vial_protocol');
  if (vial !== undefined) return vial >= RENUMBERED ? 12 : OLD_VIAL_NUMBERING;
  return numberingForProtocol(protocolAt('via_protocol') ?? 9);
}

/** Tools that rewrite JSON may put a long number in quotes, or give it an exponent. */
function readUid(
  value: unknown,
  source: string | undefined,
  reader: MemberReader,
): bigint | undefined {
  const spelled = typeof value === 'string' ? value : typeof value === 'number' ? source : '';
  const text = spelled?.trim().replace(/\.0+$/, '');
  if (text === String(ABSENT)) return undefined;
  const isExact = /^(\d{1,20}|0x[\da-f]{1,16})$/i.test(text ?? '');
  const isRounded = typeof value === 'number' && Number.isInteger(value) && value >= 0;
  const uid = isExact ? BigInt(text ?? '') : isRounded ? BigInt(value) : undefined;
  // Rounding takes the highest uids up to 2^64.
  return uid !== undefined && Number(uid) <= 2 ** 64 ? uid : reader.refuse(value, ['uid']);
}

function readKeycode(value: unknown, path: Path, reader: MemberReader): Entry {
  return typeof value === 'string' ? value : reader.value(word, value, path)?.toString();
}

/** Undefined if a field cannot be read, since half an entry would do something else. */
function readRecord(
  kind: Kind,
  entry: unknown,
  path: Path,
  reader: MemberReader,
): VilRecord | undefined {
  const { isObject, fields } = VIL_ENTRIES[kind];
  const types = Object.entries<'keycode' | 'word' | 'byte'>(fields);
  const isList = Array.isArray(entry) && entry.length === types.length;
  if (!isObject && !isList) return reader.refuse(entry, path);
  if (isObject && !reader.record(entry, path)) return undefined;
  const values = types.map(([name, type], index) => {
    const step = isObject ? name : index;
    const [value, at] = [(entry as Record<string, unknown>)[step], [...path, step]];
    if (type === 'keycode') return readKeycode(value, at, reader);
    return reader.value(type === 'word' ? word : byte, value, at);
  });
  return isWhole(values) ? values : undefined;
}

function readMacro(macro: unknown, path: Path, reader: MemberReader): VilAction[] | undefined {
  const actions = reader.list(macro, path, (action, at): VilAction | undefined => {
    const [kind, ...rest] = Array.isArray(action) ? (action as unknown[]) : [];
    if (kind === 'tap' || kind === 'down' || kind === 'up') {
      const keys = rest.map((key, index) => readKeycode(key, [...at, index + 1], reader));
      return isWhole(keys) ? { kind, keys } : undefined;
    }
    if (kind === 'text' && rest.length === 1) {
      const text = reader.text(rest[0], [...at, 1]);
      return text === undefined ? undefined : { kind, text };
    }
    if (kind !== 'delay' || rest.length !== 1) return reader.refuse(action, at);
    const delayMs = reader.value(word, rest[0], [...at, 1]);
    return delayMs === undefined ? undefined : { kind, delayMs };
  });
  return actions && isWhole(actions) ? actions : undefined;
}

/** Vial's program reads no byte order mark, and plain ASCII survives any editor. */
export const asAscii = (json: string): string =>
  json.replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Vial's program reads the uid only as a bare number, which `JSON.stringify` cannot write. */
export function printVil(uid: bigint | undefined, members: object): string {
  const rest = JSON.stringify(members, undefined, 2).slice('{\n'.length);
  return `{\n  "version": 1,\n  "uid": ${uid ?? ABSENT},\n${asAscii(rest)}\n`;
}

import type { Path } from '../../definitions/findings';
import { OLD_VIAL_NUMBERING } from '../../keycodes/numbering';
import type { Problem } from '../../problem';
import { count } from '../numbers';
import type { MemberReader } from './members';
import { type Additions, additions, macroBytes, vendorProductId } from './schema';

/** Undefined where the file could not be read. That place stays as it is on the keyboard. */
export type Entry = string | undefined;

type Fields = Readonly<Record<string, unknown>>;

/** The part that loads each of these checks its form. */
const CHECKED_BY_PART = [
  'settings',
  'tapDances',
  'combos',
  'keyOverrides',
  'altRepeatKeys',
  'qmkSettings',
  'analogProfiles',
  'keyColors',
  'deviceSettings',
  'names',
  'geometry',
] as const;

interface LoadableAdditions extends Pick<
  Additions,
  | 'numbering'
  | 'firmwareVersion'
  | 'vial'
  | 'matrix'
  | 'macroVariant'
  | 'packedLayoutOptions'
  | 'omitted'
  | 'omittedMacros'
  | 'fromLink'
  | (typeof CHECKED_BY_PART)[number]
> {
  readonly layoutOptions?: readonly (number | undefined)[];
  readonly macroBytes?: Readonly<Record<string, Entry>>;
}

/** What can be read of a layout file. A sound `LayoutFile` is one. */
export interface LoadableFile {
  readonly name?: string;
  readonly vendorProductId?: number;
  /** Scripts, or bytes that are in the keyboard's own format. */
  readonly macros?: readonly (Entry | Uint8Array)[];
  readonly layers: readonly (readonly Entry[] | undefined)[];
  readonly encoders?: readonly (readonly (readonly [Entry, Entry])[])[];
  readonly actuation?: unknown;
  readonly keywright?: LoadableAdditions;
  /** For a format without USB ids: the model that it names, if that is not the keyboard's. */
  readonly otherModel?: string;
  /** For a format with names of its own. It gives the keyboard's number, or throws the reason. */
  readonly keycodeOf?: (text: string) => number;
}

/** Tools that rewrite JSON turn a missing member into null. */
const ifGiven = <Value>(value: unknown, read: (value: unknown) => Value): Value | undefined =>
  value === undefined || value === null ? undefined : read(value);

export function readLoadable(fields: Fields, reader: MemberReader): LoadableFile {
  const texts = (list: unknown, path: Path): Entry[] | undefined =>
    reader.list(list, path, (item, at) => reader.text(item, at));
  const turns = (pair: unknown, path: Path): [Entry, Entry] => {
    const isPair = Array.isArray(pair) && pair.length === 2;
    const [left, right] = (isPair ? texts(pair, path) : reader.refuse(pair, path)) ?? [];
    return [left, right];
  };
  const hasLayers = Array.isArray(fields.layers) && fields.layers.length > 0;
  const layers = hasLayers
    ? reader.list(fields.layers, ['layers'], texts)
    : reader.refuse(fields.layers, ['layers']);
  const keywright = ifGiven(fields.keywright, (value) => readAdditions(value, reader));
  return {
    name: reader.text(fields.name, ['name']),
    vendorProductId: reader.value(vendorProductId, fields.vendorProductId, ['vendorProductId']),
    macros: ifGiven(fields.macros, (value) => texts(value, ['macros']))?.map((script, index) =>
      script === '' && mayStandForMore(index, fields.keywright, keywright) ? undefined : script,
    ),
    layers: layers ?? [],
    encoders: ifGiven(fields.encoders, (value) =>
      reader.list(value, ['encoders'], (each, path) => reader.list(each, path, turns) ?? []),
    ),
    actuation: fields.actuation ?? undefined,
    keywright,
  };
}

/**
 * An empty script may stand for a private macro, or for one that is saved as bytes. Where the members
 * that tell are unreadable, it must not erase the keyboard's own.
 */
function mayStandForMore(index: number, given: unknown, read?: LoadableAdditions): boolean {
  if (!read) return given !== undefined && given !== null;
  const { omittedMacros, macroBytes: bytes } = given as Fields;
  if ((omittedMacros && !read.omittedMacros) || (bytes && !read.macroBytes)) return true;
  return index in (read.macroBytes ?? {}) && read.macroBytes?.[index] === undefined;
}

/** Without its version and numbering, none of it can be trusted. Unknown members stay, to be named. */
function readAdditions(value: unknown, reader: MemberReader): LoadableAdditions | undefined {
  const { shape } = additions;
  const fields = reader.record(value, ['keywright']);
  if (!fields) return undefined;
  const at = (name: string): Path => ['keywright', name];
  const version = reader.value(shape.version, fields.version, at('version'));
  const numbering = reader.value(shape.numbering, fields.numbering, at('numbering'));
  if (!version || !numbering) return undefined;
  const optional = <
    Name extends
      | 'firmwareVersion'
      | 'vial'
      | 'matrix'
      | 'macroVariant'
      | 'packedLayoutOptions'
      | 'omitted'
      | 'omittedMacros',
  >(
    name: Name,
  ): Additions[Name] =>
    reader.value<unknown>(shape[name], fields[name] ?? undefined, at(name)) as Additions[Name];
  const macroVariant = optional('macroVariant');
  // Bytes in a format that this release does not know would be taken for VIA's.
  const hexes =
    fields.macroVariant && !macroVariant
      ? undefined
      : ifGiven(fields.macroBytes, (given) => reader.record(given, at('macroBytes')));
  return {
    ...fields,
    macroVariant,
    numbering: numbering === 9 && fields.vial ? OLD_VIAL_NUMBERING : numbering,
    firmwareVersion: optional('firmwareVersion'),
    vial: optional('vial'),
    matrix: optional('matrix'),
    packedLayoutOptions: optional('packedLayoutOptions'),
    omitted: optional('omitted'),
    omittedMacros: optional('omittedMacros'),
    fromLink: fields.fromLink ? true : undefined,
    ...Object.fromEntries(CHECKED_BY_PART.map((name) => [name, fields[name] ?? undefined])),
    layoutOptions: ifGiven(fields.layoutOptions, (list) =>
      reader.values(count, list, at('layoutOptions')),
    ),
    macroBytes:
      hexes &&
      Object.fromEntries(
        Object.entries(hexes).map(([index, hex]) => [
          index,
          reader.value(macroBytes, hex, [...at('macroBytes'), index]),
        ]),
      ),
  };
}

/** Another program's file, made loadable for one keyboard. */
export interface ConvertedFile {
  readonly file: LoadableFile;
  readonly notes: readonly Problem[];
  /** What cannot be loaded, and what `file` therefore lacks. */
  readonly losses: readonly Problem[];
}

import { hasControls, isBlankName, isSameName, tidyName } from '../typed-name';
import { nameProblems as problems } from './problems';

export const NAME_KINDS = ['layers', 'macros'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/** What the user calls each layer and macro. One without a name is empty, or past its list's end. */
export type Names = Readonly<Record<NameKind, readonly string[]>>;

export const NO_NAMES: Names = { layers: [], macros: [] };

export interface Rename {
  readonly kind: NameKind;
  readonly index: number;
  /** Empty to take the name away. */
  readonly name: string;
}

export const MAX_NAME_LENGTH = 24;

const MOST = { layers: 32, macros: 256 };

/** Whether the text could be meant as the number of one. A layer may well be called "123". */
export function isNumberOf(kind: NameKind, text: string): boolean {
  const plain = text.normalize('NFKC');
  return /^\d+$/.test(plain) && Number(plain) < MOST[kind];
}

/** A name as it is stored, or empty for none. It throws for one that will not do. */
export function readName(typed: string, kind: NameKind = 'layers'): string {
  const name = tidyName(typed);
  if (isBlankName(name)) return '';
  if (hasControls(name)) throw problems.error('name-control');
  if ([...name].length > MAX_NAME_LENGTH) {
    throw problems.error('name-long', { limit: MAX_NAME_LENGTH });
  }
  if (isNumberOf(kind, name)) throw problems.error('name-number', { name });
  return name;
}

/** Without gaps, and without empty names at its end, so that equal lists are stored alike. */
export const compact = (list: readonly (string | undefined)[]): string[] =>
  Array.from({ length: list.findLastIndex(Boolean) + 1 }, (_, at) => list[at] ?? '');

export function withRenames(names: Names, renames: readonly Rename[]): Names {
  const lists = { layers: [...names.layers], macros: [...names.macros] };
  for (const { kind, index, name } of renames) lists[kind][index] = name;
  return { layers: compact(lists.layers), macros: compact(lists.macros) };
}

export const hasNames = (names: Partial<Names> | undefined): boolean =>
  NAME_KINDS.some((kind) => names?.[kind]?.some(Boolean));

/** The numbers of all that go by this name, whatever its letter case. */
export const indexesNamed = (list: readonly string[], typed: string): number[] =>
  list.flatMap((name, at) => (name && isSameName(name, typed) ? at : []));

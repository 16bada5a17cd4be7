import { KeywrightError, type Problem } from '../../problem';
import { type FileKind, type IdentifiedFile, identifyFile, isRecord, isVil } from '../file-kind';
import { sourceOfMember } from '../json';
import type { QmkSource } from '../qmk/data';
import { type QmkKeymap, readQmkKeymap, withoutHashComments } from '../qmk/keymap';
import { isLinkOrAddress } from '../share/address';
import { readLink } from '../share/link';
import { type LauncherFile, readLauncher } from './launcher';
import { type LoadableFile, readLoadable } from './loadable';
import { invalidData, MemberReader } from './members';
import { layoutFileProblems as problems } from './problems';
import { LAYOUT_FILE_VERSION, MAX_LAYERS } from './schema';
import { readVil, type VilFile } from './vil';

export type ReadLayout = (
  | { readonly format: 'via'; readonly file: LoadableFile }
  | { readonly format: 'launcher'; readonly file: LauncherFile }
  | { readonly format: 'vil'; readonly file: VilFile }
  /** Its keys can be placed only once `source` has been fetched. */
  | { readonly format: 'qmk'; readonly file: QmkKeymap; readonly source?: QmkSource }
) & {
  /** The entries that could not be read, and that `file` lacks. */
  readonly faults: readonly Problem[];
};

const MAX_MATRIX_SIDE = 64;

const WRONG_KINDS = {
  definition: 'layout-is-definition',
  'qmk-info': 'layout-is-qmk',
  'web-page': 'layout-is-web-page',
  kle: 'layout-is-unknown',
  unknown: 'layout-is-unknown',
} as const satisfies Record<Exclude<FileKind, 'layout' | 'qmk-keymap'>, string>;

/** `layout` and `encoder_layout` list layers. Vial's other lists are numbered in one byte. */
const MOST_IN_VIL = {
  layout: MAX_LAYERS,
  encoder_layout: MAX_LAYERS,
  macro: 256,
  tap_dance: 256,
  combo: 256,
  key_override: 256,
  alt_repeat_key: 256,
};

/** Names of actions and their values. No keyboard has room for more: its buffer is 64 kB at most. */
const MOST_IN_VIL_MACROS = 2 * 0x10000;

const VIL_LISTS = Object.keys(MOST_IN_VIL) as (keyof typeof MOST_IN_VIL)[];

/** Macros and encoders are numbered in one byte. Keychron's `keymap` and `knob` list layers. */
const MOST_ENTRIES = {
  ...MOST_IN_VIL,
  layers: MAX_LAYERS,
  macros: 256,
  encoders: 256,
  keymap: MAX_LAYERS,
  knob: MAX_LAYERS,
  // QMK has this many numbers for a keymap's own keys.
  keycodes: 448,
};

/** Checks the file's form only. Whether it suits a keyboard is checked when it is loaded. */
export function readLayoutFile(fileName: string, text: string): ReadLayout {
  const { kind, value } = identify(fileName, text);
  const file = fileName;
  if (kind !== 'layout' && kind !== 'qmk-keymap') {
    throw invalidData(problems.problem(WRONG_KINDS[kind], { file }));
  }
  if (!isRecord(value)) throw invalidData(problems.problem(WRONG_KINDS.unknown, { file }));
  const reader = new MemberReader(fileName);
  if (kind === 'qmk-keymap') {
    checkCounts(file, value, ['layers', 'macros', 'encoders', 'keycodes'], MAX_MATRIX_SIDE ** 2);
    return { format: 'qmk', file: readQmkKeymap(value, reader), faults: reader.faults };
  }
  if (!('layers' in value) && isVil(value)) {
    checkCounts(file, value, VIL_LISTS);
    const vil = readVil(value, sourceOfMember(text, 'uid'), reader);
    return { format: 'vil', file: vil, faults: reader.faults };
  }
  if (!('layers' in value)) {
    checkCounts(file, value, ['keymap', 'knob']);
    return { format: 'launcher', file: readLauncher(value, reader), faults: reader.faults };
  }
  const version = isRecord(value.keywright) ? value.keywright.version : undefined;
  if (typeof version === 'number' && version > LAYOUT_FILE_VERSION) {
    throw problems.error('layout-newer', { file, version });
  }
  checkCounts(file, value, ['layers', 'macros', 'encoders']);
  return { format: 'via', file: readLoadable(value, reader), faults: reader.faults };
}

function checkCounts(
  file: string,
  value: Record<string, unknown>,
  members: readonly (keyof typeof MOST_ENTRIES)[],
  mostKeys = Infinity,
): void {
  const check = (path: string, list: unknown, limit: number): void => {
    if (!Array.isArray(list) || list.length <= limit) return;
    throw invalidData(
      problems.problem('layout-too-many', { file, path, count: list.length, limit }),
    );
  };
  for (const member of members) {
    const list = value[member];
    check(member, list, MOST_ENTRIES[member]);
    if (!Array.isArray(list)) continue;
    if (member === 'macro') check(member, list.flat(2), MOST_IN_VIL_MACROS);
    list.forEach((inner: unknown, at) => {
      const path = `${member}[${at}]`;
      if (member === 'layers') check(path, inner, mostKeys);
      if (member === 'encoders') check(path, inner, MAX_LAYERS);
      if (member === 'encoder_layout') check(path, inner, MOST_ENTRIES.encoders);
      if (member !== 'layout' || !Array.isArray(inner)) return;
      check(path, inner, MAX_MATRIX_SIDE);
      inner.forEach((keys, row) => check(`${path}[${row}]`, keys, MAX_MATRIX_SIDE));
    });
  }
}

export function identify(fileName: string, text: string): IdentifiedFile {
  if (isLinkOrAddress(text)) return { kind: 'layout', value: readLink(fileName, text) };
  try {
    return identifyFile(fileName, text);
  } catch (error) {
    if (!(error instanceof KeywrightError)) throw error;
    const bare = error.code === 'json-syntax' ? withoutHashComments(text) : text;
    const again = bare === text ? undefined : identify(fileName, bare);
    if (again?.kind === 'qmk-keymap') return again;
    throw invalidData(error.problem);
  }
}

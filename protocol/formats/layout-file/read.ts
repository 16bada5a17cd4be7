import { KeywrightError, type Problem } from '../../problem';
import { type FileKind, type IdentifiedFile, identifyFile, isRecord } from '../file-kind';
import { type LauncherFile, readLauncher } from './launcher';
import { type LoadableFile, readLoadable } from './loadable';
import { invalidData, MemberReader } from './members';
import { layoutFileProblems as problems } from './problems';
import { LAYOUT_FILE_VERSION, MAX_LAYERS } from './schema';

export type ReadLayout = (
  | { readonly format: 'via'; readonly file: LoadableFile }
  | { readonly format: 'launcher'; readonly file: LauncherFile }
) & {
  /** The entries that could not be read, and that `file` lacks. */
  readonly faults: readonly Problem[];
};

const WRONG_KINDS = {
  definition: 'layout-is-definition',
  'qmk-info': 'layout-is-qmk',
  'qmk-keymap': 'layout-is-qmk',
  'web-page': 'layout-is-web-page',
  kle: 'layout-is-unknown',
  unknown: 'layout-is-unknown',
} as const satisfies Record<Exclude<FileKind, 'layout'>, string>;

/** Macros and encoders are numbered in one byte. Keychron's `keymap` and `knob` list layers. */
const MOST_ENTRIES = {
  layers: MAX_LAYERS,
  macros: 256,
  encoders: 256,
  keymap: MAX_LAYERS,
  knob: MAX_LAYERS,
};

/** Checks the file's form only. Whether it suits a keyboard is checked when it is loaded. */
export function readLayoutFile(fileName: string, text: string): ReadLayout {
  const { kind, value } = identify(fileName, text);
  const file = fileName;
  if (kind !== 'layout' || !isRecord(value)) {
    throw invalidData(
      problems.problem(WRONG_KINDS[kind === 'layout' ? 'unknown' : kind], { file }),
    );
  }
  const reader = new MemberReader(fileName);
  if (!('layers' in value)) {
    if ('uid' in value) throw invalidData(problems.problem('layout-is-vial', { file }));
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
    if (member !== 'encoders' || !Array.isArray(list)) continue;
    list.forEach((layers, at) => check(`encoders[${at}]`, layers, MAX_LAYERS));
  }
}

function identify(fileName: string, text: string): IdentifiedFile {
  try {
    return identifyFile(fileName, text);
  } catch (error) {
    throw error instanceof KeywrightError ? invalidData(error.problem) : error;
  }
}

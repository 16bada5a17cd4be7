import type * as z from 'zod/mini';
import { formatPath } from '../../definitions/findings';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { type FileKind, type IdentifiedFile, identifyFile, isRecord } from '../file-kind';
import { parseToFirstFault } from '../first-fault';
import { type LauncherFile, launcherFile } from './launcher';
import { layoutFileProblems as problems } from './problems';
import { LAYOUT_FILE_VERSION, type LayoutFile, layoutFile, MAX_LAYERS } from './schema';

export type ReadLayout =
  | { readonly format: 'via'; readonly file: LayoutFile }
  | { readonly format: 'launcher'; readonly file: LauncherFile };

const WRONG_KINDS = {
  definition: 'layout-is-definition',
  'qmk-info': 'layout-is-qmk',
  'qmk-keymap': 'layout-is-qmk',
  'web-page': 'layout-is-web-page',
  kle: 'layout-is-unknown',
  unknown: 'layout-is-unknown',
} as const satisfies Record<Exclude<FileKind, 'layout'>, string>;

const EXCERPT_LENGTH = 40;

/** Macros and encoders are numbered in one byte. Keychron's `keymap` and `knob` list layers. */
const MOST_ENTRIES = {
  layers: MAX_LAYERS,
  macros: 256,
  encoders: 256,
  keymap: MAX_LAYERS,
  knob: MAX_LAYERS,
};

export const invalidData = (cause: Problem): KeywrightError =>
  new KeywrightError(withCause(problems.problem('invalid'), cause));

/** Checks the file's form only. Whether it suits a keyboard is checked when it is loaded. */
export function readLayoutFile(fileName: string, text: string): ReadLayout {
  const { kind, value } = identify(fileName, text);
  const file = fileName;
  if (kind !== 'layout' || !isRecord(value)) {
    throw invalidData(
      problems.problem(WRONG_KINDS[kind === 'layout' ? 'unknown' : kind], { file }),
    );
  }
  if (!('layers' in value)) {
    if ('uid' in value) throw invalidData(problems.problem('layout-is-vial', { file }));
    checkCounts(file, value, ['keymap', 'knob']);
    return { format: 'launcher', file: parseMember(launcherFile, value, file) };
  }
  const version = isRecord(value.keywright) ? value.keywright.version : undefined;
  if (typeof version === 'number' && version > LAYOUT_FILE_VERSION) {
    throw problems.error('layout-newer', { file, version });
  }
  checkCounts(file, value, ['layers', 'macros', 'encoders']);
  // Tools that rewrite JSON turn a missing list into null.
  const members = Object.entries(value).filter(([, member]) => member !== null);
  return { format: 'via', file: parseMember(layoutFile, Object.fromEntries(members), file) };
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

/** Parses the value that `file` holds at `path`; a fault is named by its place. */
export function parseMember<Value>(
  schema: z.ZodMiniType<Value>,
  value: unknown,
  file: string,
  path: readonly PropertyKey[] = [],
): Value {
  const parsed = parseToFirstFault(schema, value);
  if (parsed.success) return parsed.data;
  const steps = parsed.error.issues[0]?.path ?? [];
  const found = steps.reduce<unknown>((node, step) => Object(node)[step], value);
  throw invalidData(
    problems.problem('layout-member', {
      file,
      path: formatPath([...path, ...steps]),
      found: (JSON.stringify(found) ?? '-').slice(0, EXCERPT_LENGTH),
    }),
  );
}

function identify(fileName: string, text: string): IdentifiedFile {
  try {
    return identifyFile(fileName, text);
  } catch (error) {
    throw error instanceof KeywrightError ? invalidData(error.problem) : error;
  }
}

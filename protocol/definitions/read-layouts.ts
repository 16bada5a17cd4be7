import { isRecord } from '../formats/file-kind';
import { buildLayouts } from './build-layouts';
import type { Findings, Path } from './findings';
import { readKle } from './kle';
import { allKeys, bitsFor, choiceCounts, isWired, LAYOUT_OPTION_BITS } from './layout';
import { optionGroupsOf, readLegends } from './legends';
import {
  builtLayoutsSchema,
  OPTIONAL_PARTS,
  keymapSchema,
  MAX_INDEXED,
  MAX_KEYS,
  MAX_UNITS,
  parseOptional,
  parseRequired,
} from './schema';
import type { Key, Layouts, Matrix } from './types';

interface Position extends Pick<Key, 'row' | 'col'> {
  readonly path: Path;
}

export const KEYMAP_PATH = ['layouts', 'keymap'];
const LABELS_PATH = ['layouts', 'labels'];

/**
 * Reads `layouts` in source or built form. It goes on past a fault, so that one reading finds them
 * all: the result can always be drawn, and is sound only if `findings` has no error.
 */
export function readLayouts(
  value: unknown,
  matrix: Matrix | undefined,
  findings: Findings,
  readKeymap = readSource,
): Layouts | undefined {
  const given = isRecord(value) ? value : {};
  const isBuilt = 'keys' in given && !('keymap' in given);
  const earlierErrors = findings.errorCount;
  const picture = (isBuilt ? readBuilt : readKeymap)(given, matrix, findings);
  if (!picture) return undefined;
  // After a fault in a key, the two checks below would only repeat it in other words.
  const isClean = findings.errorCount === earlierErrors;
  // What is stored or served is read again in built form, so it must be within that form's limits.
  if (!isBuilt && allKeys(picture).length > 0 && !builtLayoutsSchema.safeParse(picture).success) {
    if (isClean) findings.error('too-wide', KEYMAP_PATH, { limit: MAX_UNITS });
    return undefined;
  }
  const isUsable = (key: Key): boolean => !matrix || isWired(key, matrix) || key.ei !== undefined;
  if (isClean && !allKeys(picture).some(isUsable)) {
    findings.error('no-keys', ['layouts']);
  }

  const labels = parseOptional(OPTIONAL_PARTS.labels, given.labels, LABELS_PATH, findings);
  if (!findings.fits(labels?.length ?? 0, MAX_INDEXED, LABELS_PATH)) return undefined;
  const presets = parseOptional(
    OPTIONAL_PARTS.presets,
    given.presets,
    ['layouts', 'presets'],
    findings,
  );
  const layouts = { ...(labels && { labels }), ...(presets && { presets }), ...picture };
  reviewOptions(layouts, findings);
  return layouts;
}

/** The rows of a keymap, if it has their form and no more keys than the limit. */
export function readRows(keymap: unknown, findings: Findings): unknown[] | undefined {
  const rows = parseRequired(keymapSchema, keymap, KEYMAP_PATH, findings);
  if (!rows) return undefined;
  const keyCount = rows.flat().filter((item) => typeof item === 'string').length;
  return hasRoomFor(keyCount, findings) ? rows : undefined;
}

function readSource(
  { keymap, labels }: Readonly<Record<string, unknown>>,
  matrix: Matrix | undefined,
  findings: Findings,
): Layouts | undefined {
  const rows = readRows(keymap, findings);
  if (!rows) return undefined;
  const drawn = readKle(rows, KEYMAP_PATH, findings);
  const groups = optionGroupsOf(drawn, Array.isArray(labels) ? labels.length : 0);
  const caps = drawn.map((cap) => ({ ...cap, wiring: readLegends(cap, groups, findings) }));
  checkPositions(
    caps.map(({ path, wiring }) => ({ path, ...wiring })),
    matrix,
    findings,
  );
  return buildLayouts(caps);
}

function readBuilt(
  given: unknown,
  matrix: Matrix | undefined,
  findings: Findings,
): Layouts | undefined {
  const layouts = parseRequired(builtLayoutsSchema, given, ['layouts'], findings);
  if (!layouts) return undefined;
  const positions = (keys: readonly Key[], ...path: Path): Position[] =>
    keys.map(({ row, col }, index) => ({ row, col, path: ['layouts', ...path, index] }));
  const optional = Object.entries(layouts.optionKeys).flatMap(([group, options]) =>
    Object.entries(options).flatMap(([choice, keys]) =>
      positions(keys, 'optionKeys', group, choice),
    ),
  );
  if (!hasRoomFor(layouts.keys.length + optional.length, findings)) return undefined;
  checkPositions([...positions(layouts.keys, 'keys'), ...optional], matrix, findings);
  return layouts;
}

function hasRoomFor(keyCount: number, findings: Findings): boolean {
  if (keyCount > MAX_KEYS) findings.error('too-many-keys', ['layouts'], { limit: MAX_KEYS });
  return keyCount <= MAX_KEYS;
}

/**
 * A key outside the matrix is an error: when it is the matrix that is wrong, every other key is
 * read from and written to the wrong place too.
 */
function checkPositions(
  positions: readonly Position[],
  matrix: Matrix | undefined,
  findings: Findings,
): void {
  if (!matrix) return;
  for (const { row, col, path } of positions) {
    if (row >= matrix.rows || col >= matrix.cols) {
      findings.error('outside-matrix', path, { row, col, ...matrix });
    }
  }
}

function reviewOptions(layouts: Layouts, findings: Findings): void {
  const counts = choiceCounts(layouts);
  for (const group of counts.keys()) {
    if (!(group in layouts.optionKeys)) {
      findings.warn('option-without-keys', [...LABELS_PATH, group], { group });
    }
  }
  for (const [name, options] of Object.entries(layouts.optionKeys)) {
    const group = Number(name);
    const path = [...LABELS_PATH, group];
    if (!(0 in options)) findings.warn('option-without-default', path, { group });
    const choice = Object.keys(options).find((choice) => Number(choice) >= (counts[group] ?? 1));
    if (choice) findings.warn('option-without-label', path, { group, choice });
  }
  const bits = counts.reduce((sum, count) => sum + bitsFor(count), 0);
  if (bits > LAYOUT_OPTION_BITS) {
    findings.warn('options-too-wide', LABELS_PATH, { bits, limit: LAYOUT_OPTION_BITS });
  }
}

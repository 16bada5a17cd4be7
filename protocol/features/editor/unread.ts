// An entry of a file that cannot be read, such as a name from the owner's own code, is empty in the
// editor. Its text is kept, and goes back into the saved file for as long as its place stays empty.
import * as z from 'zod/mini';
import { isRecord } from '../../formats/file-kind';
import type { SaveFormat } from '../../formats/layout-file/schema';
import { ABSENT } from '../../formats/layout-file/vil';
import { ENTRY_KINDS } from '../../layout/entries';
import type { OpenedLayout } from '../../layout/open/open';
import { toSavedAgain } from '../../layout/open/save';
import { EMPTY_MACRO } from '../../layout/qmk/macros';
import { toQmk } from '../../layout/qmk/to-qmk';
import { KeywrightError, type Problem } from '../../problem';
import { isSameJson } from '../../same-json';
import { exported } from '../backups/export';

export const unreadEntry = z.object({
  path: z.array(z.union([z.string(), z.int()])),
  /** What the original has there, and what a save writes for an empty place. */
  given: z.unknown(),
  empty: z.unknown(),
  isMacro: z.boolean(),
});

export type UnreadEntry = z.output<typeof unreadEntry>;
type Path = UnreadEntry['path'];

/** Each format's lists of entries, and how many steps lead from a list to one entry. */
const LISTS: Record<SaveFormat, Readonly<Record<string, number>>> = {
  keywright: {
    ...{ layers: 2, encoders: 3, macros: 1 },
    ...Object.fromEntries(ENTRY_KINDS.map((kind) => [`keywright.${kind}`, 1])),
  },
  vil: {
    ...{ layout: 3, encoder_layout: 3, macro: 1 },
    ...{ tap_dance: 1, combo: 1, key_override: 1, alt_repeat_key: 1 },
  },
  qmk: { layers: 2, encoders: 3, macros: 1 },
};

/** The only words in an empty entry. The last is in QMK's stand-in for an empty macro. */
const EMPTY_WORDS: readonly unknown[] = ['', 'KC_NO', 'XXXXXXX', 'delay'];

const isNode = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === 'object' && value !== null;

const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce(
    (node, step) => (isNode(node) && Object.hasOwn(node, step) ? node[step] : undefined),
    root,
  );

const isEmpty = (value: unknown): boolean =>
  isNode(value)
    ? Object.values(value).every(isEmpty)
    : typeof value !== 'string' || EMPTY_WORDS.includes(value);

/** A saved keymap ends with its last macro that is not empty. This gives it `count` of them. */
export function padMacros(keymap: Record<string, unknown>, count: number): void {
  const macros: unknown[] = Array.isArray(keymap.macros) ? keymap.macros : [];
  if (count <= macros.length) return;
  keymap.macros = Array.from({ length: count }, (_, at) => macros[at] ?? EMPTY_MACRO);
}

/** The file as it would be saved with no edit, or undefined where that needs more than is at hand. */
function savedAsIs(opened: OpenedLayout, format: SaveFormat): unknown {
  const { file } = toSavedAgain(opened);
  const { definition } = opened.board.definition;
  const { qmk } = opened.facts;
  const target = qmk && { ...qmk, matrix: definition.matrix, isFromKeyboard: false, warnings: [] };
  try {
    const { text } = target ? toQmk(file, target) : exported(file, { format, definition }, []);
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof KeywrightError) return undefined;
    throw error;
  }
}

/** The entries that `original` has, and that a save in its own format would write as empty. */
export function unreadIn(
  original: unknown,
  opened: OpenedLayout,
  format: SaveFormat,
): UnreadEntry[] {
  const saved = savedAsIs(opened, format);
  const macros = valueAt(original, ['macros']);
  if (format === 'qmk' && isRecord(saved) && Array.isArray(macros)) padMacros(saved, macros.length);
  function within(path: Path, steps: number, isList: boolean): UnreadEntry[] {
    const [given, empty] = [valueAt(original, path), valueAt(saved, path)];
    if (given === undefined || empty === undefined) return [];
    const areLists = Array.isArray(given) && Array.isArray(empty);
    // In a row of another length, the entries that share a number are not the same key.
    const areAlike = areLists ? isList || given.length === empty.length : isRecord(given);
    if (steps > 0 && areAlike && isNode(empty)) {
      const inner = Array.isArray(empty) ? [...empty.keys()] : Object.keys(empty);
      return inner.flatMap((step) => within([...path, step], steps - 1, false));
    }
    const isMacro = String(path[0]).startsWith('macro');
    // Whether a save writes -1 for an empty place depends on the picture, which may yet change.
    if (given === ABSENT && empty === ABSENT) return [{ path, given, empty: 'KC_NO', isMacro }];
    const isReadAsGiven =
      isSameJson(given, empty) || (typeof given === 'string' && /^0x0+$/.test(given));
    return isEmpty(empty) && !isReadAsGiven ? [{ path, given, empty, isMacro }] : [];
  }
  return Object.entries(LISTS[format]).flatMap(([name, steps]) =>
    within(name.split('.'), steps, true),
  );
}

/** Puts the entries back whose places are still empty. It returns the members that it has changed. */
export function restoreUnread(
  saved: Record<string, unknown>,
  entries: readonly UnreadEntry[],
): string[] {
  const restored = entries.flatMap(({ path, given, empty }) => {
    const [parent, step] = [valueAt(saved, path.slice(0, -1)), path.at(-1)];
    const found = valueAt(saved, path);
    if (!isNode(parent) || step === undefined || found === undefined || !isSameJson(found, empty))
      return [];
    parent[step] = given;
    return String(path[0]);
  });
  return [...new Set(restored)];
}

const PLACE_CODES = ['key', 'left-turn', 'right-turn', 'macro', ...ENTRY_KINDS].map(
  (each) => `at-${each}`,
);

/** Whether a note on what is left out is about one entry, which a save in the file's own format keeps. */
export function isAboutEntry({ code, cause }: Problem): boolean {
  if (code === 'places-unset') return true;
  if (code !== 'left-out' || !cause) return false;
  const path = String(cause.params.path);
  const lists = Object.values(LISTS).flatMap((each) => Object.keys(each));
  return PLACE_CODES.includes(cause.code) || lists.some((name) => path.startsWith(`${name}[`));
}

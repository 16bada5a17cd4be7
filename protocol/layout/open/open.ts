import * as z from 'zod/mini';
import { isWired, visibleKeys } from '../../definitions/layout';
import type { VersionedDefinition } from '../../definitions/types';
import { withTurnKeys } from '../../definitions/vial/turn-keys';
import type { LoadableFile } from '../../formats/layout-file/loadable';
import { invalidData } from '../../formats/layout-file/members';
import type { ReadLayout } from '../../formats/layout-file/read';
import { formatForVia, type Numbering } from '../../keycodes';
import { parseIfValid } from '../../keycodes/parse';
import { usedBytes } from '../../macros/buffer';
import type { Problem } from '../../problem';
import { type Board, matrixOf } from '../board';
import { ENTRY_KINDS, type EntryCounts } from '../entries';
import type { Layout } from '../layout';
import { choicesIn } from '../parts/layout-options';
import { readSettings } from '../parts/settings';
import { converted, hasKeycode, planFile, unknownMembers } from '../plan';
import { leftOut } from '../problems';
import type { Settings } from '../settings';
import { riskyKeys } from '../share/risky-keys';
import { blankFor } from './blank';
import { boardOf, type Shape, shapeOf, type ShapeSource } from './board';
import { factsOf, type FileFacts } from './facts';
import { openProblems as problems } from './problems';

/** A layout file with no keyboard. */
export interface OpenedLayout {
  readonly format: ReadLayout['format'];
  /** The keyboard that the file is from, as far as the file and the definition tell. */
  readonly board: Board;
  /** Just the parts that the file has. A place that it lacks, or that cannot be read, is empty. */
  readonly layout: Layout;
  readonly shape: ShapeSource;
  /** What is left out, and what else should be known. */
  readonly notes: readonly Problem[];
  /** The first thing that could not be read. Its place is empty in `layout`. */
  readonly firstLoss?: Problem;
  readonly facts: FileFacts;
  /** Members of `keywright` that a layout has no place for, and that `toSavedAgain` writes back. */
  readonly kept: Kept;
}

export interface Kept {
  readonly omitted?: readonly string[];
  /** These macros are private. They are empty in the layout, and not on the keyboard. */
  readonly omittedMacros?: readonly number[];
  readonly packedLayoutOptions?: number;
  readonly fromLink?: boolean;
  /** Those of a later release. */
  readonly unknown: Readonly<Record<string, unknown>>;
}

/** No file says how much room its keyboard has, so there is this much for more macros. */
const SPARE_MACRO_BYTES = 4096;
const MAX_MACRO_BYTES = 0xffff;

/** These speak of a keyboard that the file goes to, or of what is kept here. */
const ABOUT_LOADING = [
  ...['vil-unchecked', 'vil-rounded-uid', 'hex-meaning', 'options-unfit'],
  ...['macros-omitted', 'macro-private', 'launcher-import', 'qmk-keys-stay'],
];

function concernsFile({ code, cause, params }: Problem): boolean {
  if (code === 'launcher-outside') return params.used !== 0;
  return !ABOUT_LOADING.some((each) => each === code || each === cause?.code);
}

/** Each try reads the whole file, so one that is larger than any real keyboard's gets fewer. */
const MAX_KEYS_TRIED = 20_000;

/** For a file that names no numbering, the likeliest first. */
const NUMBERINGS_TO_TRY = {
  v2: [9, 10, 12, 13, 11],
  v3: [12, 13, 11, 9, 10],
} as const satisfies Record<string, readonly Numbering[]>;

/**
 * Opens a file that `readLayoutFile` has read. It is drawn with `definition`, which must fit it, or else
 * with the geometry that it carries, or else as a grid. `definitionForFile` finds the definition.
 * A file that names no numbering is read in `likely`, if all of it can be.
 */
export function openLayout(
  fileName: string,
  read: ReadLayout,
  definition?: VersionedDefinition,
  likely?: Numbering,
): OpenedLayout {
  const facts = factsOf(read);
  if (facts.keyCount === 0 && read.faults[0]) throw invalidData(read.faults[0]);
  const shape = shapeOf(fileName, facts, definition);
  const numberings = facts.numbering
    ? [facts.numbering]
    : NUMBERINGS_TO_TRY[shape.definition.version];
  const hinted = likely && !facts.numbering && attempt(fileName, read, facts, shape, likely).opened;
  if (hinted && !hinted.firstLoss) return hinted;
  const attempts: Attempt[] = [];
  for (const numbering of numberings) {
    const spent = attempts.length * facts.keyCount * facts.layerCount;
    if (attempts.at(-1)?.doubtCount === 0 || spent > MAX_KEYS_TRIED) break;
    attempts.push(attempt(fileName, read, facts, shape, numbering));
  }
  const { opened, file } = attempts.reduce((best, each) =>
    each.doubtCount < best.doubtCount ? each : best,
  );
  if (opened.firstLoss && !hasKeycode(opened.board, file)) {
    const { code, cause } = opened.firstLoss;
    throw invalidData(code === 'left-out' && cause ? cause : opened.firstLoss);
  }
  return opened;
}

interface Attempt {
  readonly opened: OpenedLayout;
  readonly file: LoadableFile;
  /** How much speaks against the numbering. */
  readonly doubtCount: number;
}

function attempt(
  fileName: string,
  read: ReadLayout,
  facts: FileFacts,
  shape: Shape,
  numbering: Numbering,
): Attempt {
  const board = boardOf(facts, shape, numbering);
  const { file, notes, faults = [], losses = [] } = converted(board, fileName, read);
  const { keywright } = file;
  const unreadable = [...read.faults.map(leftOut), ...faults, ...losses];
  // A load fits these two parts to a definition. Here they stay as they are, since it may lack them.
  const settings = settingsIn(fileName, file, (loss) => unreadable.push(loss));
  const layoutOptions = choicesIn(file, board)?.map((choice = 0) => choice);
  const unknown = unknownMembers(file);
  const apart = ['settings', 'layoutOptions', 'packedLayoutOptions', 'fromLink', ...unknown];
  const rest = Object.entries(keywright ?? {}).filter(([name]) => !apart.includes(name));
  const planned: LoadableFile = {
    ...file,
    vendorProductId: undefined,
    keywright: keywright && { ...Object.fromEntries(rest), numbering: keywright.numbering },
  };
  const plan = planFile(board, blankFor(board, file), fileName, planned, unreadable);
  // VIA saves an empty list for a keyboard without encoders.
  const encoders =
    plan.wanted.encoders ?? (read.format === 'via' && file.encoders ? [] : undefined);
  const parts = Object.entries({
    ...withMacroRoom(plan.wanted),
    encoders,
    layoutOptions,
    settings,
  });
  const layout: Layout = Object.fromEntries(parts.filter(([, value]) => value !== undefined));

  const risks = keywright?.fromLink ? riskyKeys(board, layout) : [];
  const numbers = facts.numbering ? [] : numbersIn(file, numbering);
  const unsetCount = plan.firstLoss ? 0 : countUnset(board, layout, file);
  const opened: OpenedLayout = {
    format: read.format,
    board: withPartsOf(layout, board, shape.source),
    layout,
    shape: shape.source,
    notes: [
      ...risks,
      ...shape.notes,
      ...[...notes, ...plan.notes].filter(concernsFile),
      ...(numbers.length > 0 ? [problems.problem('numbering-assumed', { numbering })] : []),
      ...(unsetCount > 0 ? [problems.problem('places-unset', { count: unsetCount })] : []),
    ],
    firstLoss: plan.firstLoss,
    facts,
    kept: {
      omitted: keywright?.omitted,
      omittedMacros: keywright?.omittedMacros,
      fromLink: keywright?.fromLink,
      packedLayoutOptions: layoutOptions ? undefined : facts.packedLayoutOptions,
      unknown: Object.fromEntries(
        Object.entries(keywright ?? {}).filter(([name]) => unknown.includes(name)),
      ),
    },
  };
  // VIA writes a number only where it has no name, so a number with a name is from other firmware.
  const namedCount = numbers.filter((value) => formatForVia(value, numbering).named).length;
  const lossCount = plan.notes.filter(({ code }) => code === 'left-out').length;
  return { opened, file, doubtCount: lossCount + namedCount };
}

function settingsIn(
  fileName: string,
  file: LoadableFile,
  leaveOut: (loss: Problem) => void,
): Settings | undefined {
  const given = file.keywright?.settings;
  if (given === undefined) return undefined;
  const labels = z.object({ unreadable: z.array(z.string()) }).safeParse(given).data;
  return {
    values: Object.fromEntries(readSettings({ file, fileName, leaveOut })),
    unreadable: labels?.unreadable ?? [],
  };
}

function withMacroRoom(layout: Layout): Layout {
  if (!layout.macros) return layout;
  const size = usedBytes(layout.macros.macros);
  const bufferBytes = Math.max(size, Math.min(size + SPARE_MACRO_BYTES, MAX_MACRO_BYTES));
  return { ...layout, macros: { ...layout.macros, bufferBytes } };
}

/** The keycodes that the file gives in hex. */
function numbersIn({ layers, encoders = [] }: LoadableFile, numbering: Numbering): number[] {
  return [...layers.flat(), ...encoders.flat(2)].flatMap((text = '') =>
    /^\s*0x/i.test(text) ? (parseIfValid(text, numbering) ?? []) : [],
  );
}

/** How many of the picture's keys and turns a load of the file would leave alone. */
function countUnset(board: Board, { layoutOptions = [] }: Layout, file: LoadableFile): number {
  const matrix = matrixOf(board);
  const keys = visibleKeys(board.definition.definition.layouts, layoutOptions);
  const places = keys.flatMap((key) =>
    isWired(key, matrix) ? key.row * matrix.cols + key.col : [],
  );
  const turns = (file.encoders ?? []).map((layers) => layers.flat());
  return [
    ...file.layers.flatMap((layer) => places.map((at) => layer?.[at])),
    // An encoder of which the file gives no turn at all is not on the keyboard.
    ...turns.filter((texts) => texts.some((text) => text !== undefined)).flat(),
  ].filter((text) => text === undefined).length;
}

/** The board that has just the layout's parts. A grid gets its knobs below the keys. */
function withPartsOf(layout: Layout, board: Board, source: ShapeSource): Board {
  const { definition } = board.definition;
  const isBare = source === 'grid';
  const layouts = withTurnKeys(definition.layouts, [...(layout.encoders ?? []).keys()]);
  const counts = ENTRY_KINDS.map((kind) => [kind, layout[kind]?.length ?? 0]);
  const hasEntries = ENTRY_KINDS.some((kind) => layout[kind]?.length);
  return {
    ...board,
    names: layout.names,
    ...(isBare && { definition: { ...board.definition, definition: { ...definition, layouts } } }),
    capabilities: {
      ...board.capabilities,
      macros: layout.macros !== undefined,
      entries: hasEntries ? (Object.fromEntries(counts) as EntryCounts) : undefined,
      qmkSettings: Object.keys(layout.qmkSettings ?? {}).length > 0 || undefined,
    },
  };
}

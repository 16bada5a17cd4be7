import { type Command, Option } from 'commander';
import type { Exported } from '../../protocol/features/backups/export';
import {
  doubtsKeyboard,
  isForOtherKeyboard,
} from '../../protocol/features/backups/move/other-keyboard';
import type { Choices } from '../../protocol/features/backups/move/request';
import type { LoadResult, Preview } from '../../protocol/features/backups/preview';
import { SAVE_FORMATS, type SaveFormat } from '../../protocol/formats/layout-file/schema';
import type { Change } from '../../protocol/layout/change';
import { type Names, withRenames } from '../../protocol/layout/names';
import type { Problem } from '../../protocol/problem';
import { writeUserFile } from '../user-file';
import { MOVE_ADVICE, printUnplaced, strands, unplacedAsJson } from './move';
import {
  ErrorWithAdvice,
  formatTable,
  printDocument,
  printError,
  printJson,
  printLine,
} from './output';
import { FORCE_HELP, suggestForce } from './recorded-keyboard';

export interface LoadFlags extends Choices {
  readonly dryRun?: boolean;
  readonly partial?: boolean;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function addLoadOptions(command: Command): Command {
  return command
    .option('--dry-run', 'print the differences and write nothing')
    .option(
      '--partial',
      "load all that can be read and fits, even from a file that may be another keyboard's, or where a move would leave keys out of reach",
    )
    .option('--force', FORCE_HELP)
    .option('--json', 'print JSON');
}

export const formatOption = (): Option =>
  new Option(
    '--format <format>',
    'VIA opens "keywright", Vial opens "vil", and QMK compiles "qmk"; the default is "vil" only for a name that ends in .vil',
  ).choices(SAVE_FORMATS);

export const formatFor = (file: string | undefined, given: SaveFormat | undefined): SaveFormat =>
  given ?? (/\.vil$/i.test(file ?? '') ? 'vil' : 'keywright');

const messagesOf = (problems: readonly Problem[]): string[] =>
  problems.map(({ message }) => message);

function printWarnings(problems: readonly Problem[]): void {
  for (const message of messagesOf(problems)) printError(`warning: ${message}`);
}

export async function printExport({ text, warnings }: Exported, file?: string): Promise<void> {
  if (file === undefined) printDocument(text.trimEnd());
  else await writeUserFile(file, text);
  printWarnings(warnings);
}

const withName = (text: string, name: string | undefined): string =>
  name ? `${text} "${name}"` : text;

/** A keycode as QMK writes it, with the name of the layer or macro that it leads to. */
function keycodeText(code: string, names: Names | undefined): string {
  const [, form, index] = /^(MO|TG|TO|TT|OSL|P?DF|LT|LM|MACRO)\((\d+)/.exec(code) ?? [];
  return withName(code, form && names?.[form === 'MACRO' ? 'macros' : 'layers'][Number(index)]);
}

function placeOf(change: Change, names: Names | undefined): string {
  const layer = 'layer' in change && withName(`layer ${change.layer}`, names?.layers[change.layer]);
  switch (change.part) {
    case 'keys':
      return `${layer}, key ${change.row},${change.col}`;
    case 'encoders':
      return `${layer}, encoder ${change.encoder} ${change.clockwise ? '' : 'counter-'}clockwise`;
    case 'macros':
      return withName(`macro ${change.index}`, names?.macros[change.index]);
    case 'names':
      return `name of ${change.kind === 'layers' ? 'layer' : 'macro'} ${change.index}`;
    case 'tapDances':
      return `tap dance ${change.index}`;
    case 'combos':
      return `combo ${change.index}`;
    case 'keyOverrides':
      return `key override ${change.index}`;
    case 'altRepeatKeys':
      return `alternate repeat key ${change.index}`;
    default:
      return change.label;
  }
}

export function printPreview(preview: Preview, { json }: LoadFlags): void {
  const { changes, notes, move, names } = preview;
  if (json)
    return printJson({
      changes,
      notes: messagesOf(notes),
      unplaced: move && unplacedAsJson(move.tray),
    });
  printWarnings(notes);
  printUnplaced(move?.tray ?? []);
  const renamed = changes.filter((change) => change.part === 'names');
  const namesBefore =
    names &&
    withRenames(
      names,
      renamed.map(({ kind, index, from }) => ({ kind, index, name: from })),
    );
  const rows = changes.flatMap((change) => {
    const [from, to] = [change.from, change.to].map((text, at) => {
      if (change.part === 'macros' || change.part === 'names') return JSON.stringify(text);
      return 'layer' in change ? keycodeText(text, at === 0 ? namesBefore : names) : text;
    });
    // Two sentences are too long for one line.
    if (change.entries)
      return [
        [placeOf(change, names), `   ${from}`],
        ['', `-> ${to}`],
      ];
    return [[placeOf(change, names), `${from} -> ${to}`]];
  });
  printLine(rows.length > 0 ? formatTable(rows) : 'No differences.');
}

export function printLoadResult(
  { changeCount, notes }: LoadResult,
  { json }: LoadFlags,
  isPartial = false,
  move?: Preview['move'],
): void {
  if (json)
    return printJson({
      changeCount,
      notes: messagesOf(notes),
      unplaced: move && unplacedAsJson(move.tray),
    });
  printWarnings(notes);
  printUnplaced(move?.tray ?? []);
  const held = isPartial ? 'all that can be loaded' : 'this layout';
  if (changeCount === 0) printLine(`Nothing to change: the keyboard holds ${held} already.`);
  else printLine(`Successfully updated layout! Changes: ${changeCount}.`);
}

/** Shows the differences, or loads. Either way it fails where the load needs `--partial`. */
export async function previewOrLoad(
  preview: Preview,
  flags: LoadFlags,
  load: () => Promise<LoadResult>,
): Promise<void> {
  const { refusal, risk, notes, changes } = preview;
  const isRefused = refusal && !flags.partial;
  // The page shows such a note before the user chooses Load. Here it would come too late.
  const doubt = changes.length > 0 && !flags.partial ? notes.find(doubtsKeyboard) : undefined;
  if (flags.dryRun) printPreview(preview, flags);
  else if (isRefused) printWarnings(notes);
  if (isRefused) {
    const advice =
      changes.length > 0
        ? 'Add --partial to load what fits.'
        : 'The keyboard holds all that can be loaded already.';
    const offer = isForOtherKeyboard(refusal) ? `${MOVE_ADVICE} ` : '';
    throw new ErrorWithAdvice(refusal.message, `Nothing was written. ${offer}${advice}`);
  }
  if (doubt) {
    const advice = 'If the file is for this keyboard, add --partial to load it all the same.';
    const offer = doubt.code === 'other-name' && !flags.move ? ` ${MOVE_ADVICE}` : '';
    throw new ErrorWithAdvice(doubt.message, `Nothing was written. ${advice}${offer}`);
  }
  const [stranding, ...more] = changes.length > 0 && !flags.partial ? notes.filter(strands) : [];
  if (stranding) {
    if (!flags.dryRun) printWarnings(more);
    throw new ErrorWithAdvice(
      stranding.message,
      'Nothing was written. Choose other parts with --only, correct the move under Save + Load in the page, or add --partial to write it all the same.',
    );
  }
  if (risk && (flags.dryRun || flags.force)) printWarnings([risk]);
  if (!flags.dryRun)
    printLoadResult(
      await load().catch(suggestForce),
      flags,
      Boolean(refusal ?? flags.only ?? preview.move),
      preview.move,
    );
}

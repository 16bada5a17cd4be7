import type { Command } from 'commander';
import type { Client } from '../../protocol/client/client';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import type { Exported } from '../../protocol/features/backups/export';
import type { Change } from '../../protocol/features/backups/part';
import type { Outcome, Preview } from '../../protocol/features/backups/preview';
import type { Problem } from '../../protocol/problem';
import { writeUserFile } from '../user-file';
import { formatTable, printError, printJson, printLine } from './output';
import { withKeyboard } from './with-keyboard';

export interface LoadFlags {
  readonly dryRun?: boolean;
  readonly partial?: boolean;
  readonly json?: boolean;
}

export function addLoadOptions(command: Command): Command {
  return command
    .option('--dry-run', 'print the differences and write nothing')
    .option('--partial', 'load what fits, and leave out the rest')
    .option('--json', 'print JSON');
}

/** Undefined when the keyboard went away, or failed, before it was read. */
export async function untilRecorded(
  client: Client,
  id: string,
): Promise<ReadyKeyboard | undefined> {
  const { keyboard } = await client.until(({ keyboards: { [id]: state } }) => {
    if (state?.status === 'ready') return state.isLoaded ? { keyboard: state } : undefined;
    return state?.status === 'connecting' ? undefined : { keyboard: undefined };
  });
  return keyboard;
}

/** As `withKeyboard`, once the connection's snapshot is taken. */
export function withRecordedKeyboard(
  command: Command,
  work: (client: Client, keyboardId: string) => Promise<void>,
): Promise<void> {
  return withKeyboard(command, async (client, id) => {
    await untilRecorded(client, id);
    await work(client, id);
    printOffers(
      client.state.keyboards[id]?.status === 'ready' ? client.state.keyboards[id] : undefined,
    );
  });
}

export function printOffers(keyboard: ReadyKeyboard | undefined): void {
  const { interruptedLoad, recovery } = keyboard?.history ?? {};
  if (interruptedLoad !== undefined) {
    printError(
      `warning: Loading ${interruptedLoad} was cut off. Run "keywright load --finish" or "keywright load --undo".`,
    );
  } else if (recovery) {
    printError(
      `warning: ${keyboard?.name} was reflashed, reset or changed elsewhere. "keywright restore ${recovery.id}" brings back its layout of ${recovery.takenAt}; "keywright history --dismiss" keeps the present one.`,
    );
  }
}

const messagesOf = (problems: readonly Problem[]): string[] =>
  problems.map(({ message }) => message);

function printWarnings(problems: readonly Problem[]): void {
  for (const message of messagesOf(problems)) printError(`warning: ${message}`);
}

export async function printExport({ text, warnings }: Exported, file?: string): Promise<void> {
  if (file === undefined) printLine(text.trimEnd());
  else await writeUserFile(file, text);
  printWarnings(warnings);
}

function placeOf(change: Change): string {
  switch (change.part) {
    case 'keys':
      return `layer ${change.layer}, key ${change.row},${change.col}`;
    case 'encoders':
      return `layer ${change.layer}, encoder ${change.encoder} ${change.clockwise ? '' : 'counter-'}clockwise`;
    case 'macros':
      return `macro ${change.index}`;
    default:
      return change.label;
  }
}

export function printPreview({ changes, notes }: Preview, { json }: LoadFlags): void {
  if (json) return printJson({ changes, notes: messagesOf(notes) });
  printWarnings(notes);
  const rows = changes.map((change) => {
    const [from, to] = [change.from, change.to].map((text) =>
      change.part === 'macros' ? JSON.stringify(text) : text,
    );
    return [placeOf(change), `${from} -> ${to}`];
  });
  printLine(rows.length > 0 ? formatTable(rows) : 'No differences.');
}

export function printOutcome({ changeCount, notes }: Outcome, { json }: LoadFlags): void {
  if (json) return printJson({ changeCount, notes: messagesOf(notes) });
  printWarnings(notes);
  printLine(`Successfully updated layout! Changes: ${changeCount}.`);
}

/** Shows the differences, or loads. Either way it fails where the load needs `--partial`. */
export async function previewOrLoad(
  preview: Preview,
  flags: LoadFlags,
  load: () => Promise<Outcome>,
): Promise<void> {
  const { refusal, notes } = preview;
  const isRefused = refusal && !flags.partial;
  if (flags.dryRun) printPreview(preview, flags);
  else if (isRefused) printWarnings(notes);
  if (isRefused) {
    throw new Error(`${refusal.message}\nNothing was written. Add --partial to load what fits.`);
  }
  if (!flags.dryRun) printOutcome({ ...(await load()), notes }, flags);
}

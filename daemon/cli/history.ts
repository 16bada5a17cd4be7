import { type Command, Option } from 'commander';
import type { Client } from '../../protocol/client/client';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { type SnapshotEntry, sortTime } from '../../protocol/features/backups/history/snapshot';
import type { QmkChoice } from '../../protocol/features/qmk-files';
import type { SaveFormat } from '../../protocol/formats/layout-file/schema';
import { modelName } from '../../protocol/product-name';
import { parsePath } from './arguments';
import {
  addLoadOptions,
  formatFor,
  formatOption,
  type LoadFlags,
  previewOrLoad,
  printExport,
  printPreview,
} from './layout-output';
import { addMoveOptions, choicesOf, suggestMove } from './move';
import { commonOptions } from './options';
import { formatTable, type Lines, printError, printJson, printLine } from './output';
import { addQmkOptions, qmkChoiceOf, suggestQmkChoice } from './qmk-choice';
import {
  printHistoryNews,
  readyKeyboard,
  untilSnapshotTaken,
  withRecordedKeyboard,
} from './recorded-keyboard';
import { withClient } from './with-client';
import { chosenKeyboards } from './with-keyboard';

const PAGE_SIZE = 1000;
const ID_HELP = 'a snapshot, as "history" lists it';

interface Flags extends QmkChoice {
  readonly json?: boolean;
  readonly macros?: 'store' | 'omit';
  readonly dismiss?: boolean;
  readonly format?: SaveFormat;
}

export function addHistoryCommands(program: Command): void {
  const history = program
    .command('history')
    .description('list the snapshots, newest first: a table in a terminal, JSON elsewhere')
    .option('--json', 'print JSON in a terminal too')
    .addOption(
      new Option(
        '--macros <choice>',
        'whether snapshots hold macros; "omit" also removes those that are stored',
      ).choices(['store', 'omit']),
    )
    .option('--dismiss', "keep the keyboard's present layout, and end the offer to change it")
    .action(list);

  history
    .command('name')
    .description('name a snapshot')
    .argument('<id>', ID_HELP)
    .argument('<name>', 'the new name; "" takes the name away')
    .action((id: string, name: string, _, command: Command) =>
      withHistory(command, (client) => client.call('history.rename', { id, name })),
    );

  addQmkOptions(history.command('export'))
    .description('save a snapshot as a layout file')
    .argument('<id>', ID_HELP)
    .argument('[file]', 'where to write it; stdout without one', parsePath)
    .addOption(formatOption())
    .action((id: string, file: string | undefined, flags: Flags, command: Command) =>
      withHistory(command, async (client) => {
        const format = formatFor(file, flags.format);
        const input = { id, format, ...qmkChoiceOf(flags, format) };
        await printExport(await client.call('history.export', input).catch(suggestQmkChoice), file);
      }),
    );

  history
    .command('diff')
    .description('print what changed from one snapshot to another')
    .argument('<from>', ID_HELP)
    .argument('<to>', 'another one')
    .action((against: string, id: string, _, command: Command) =>
      withRecordedKeyboard(command, async (client, keyboard) =>
        printPreview(
          await client.call('history.preview', { keyboard, id, against }),
          history.opts(),
        ),
      ),
    );

  history
    .command('delete')
    .description('delete a snapshot')
    .argument('<id>', ID_HELP)
    .action((id: string, _, command: Command) =>
      withHistory(command, (client) => client.call('history.delete', { id })),
    );

  addMoveOptions(addLoadOptions(program.command('restore')))
    .description('load a snapshot, without asking')
    .argument('<id>', ID_HELP)
    .action((id: string, flags: LoadFlags, command: Command) =>
      withRecordedKeyboard(command, async (client, keyboard) =>
        previewOrLoad(
          await client
            .call('history.preview', { keyboard, id, ...choicesOf(flags) })
            .catch(suggestMove),
          flags,
          () =>
            client.call('history.restore', {
              keyboard,
              id,
              ...choicesOf(flags),
              partial: flags.partial,
              force: flags.force,
            }),
        ),
      ),
    );
}

/** History needs no keyboard: one that is lost or broken still has its snapshots. */
function withHistory<T>(command: Command, work: (client: Client) => Promise<T>): Promise<T> {
  return withClient(command, work, { isDriverOptional: true });
}

async function list({ json, macros, dismiss }: Flags, command: Command): Promise<void> {
  const entries = await withHistory(command, async (client) => {
    const keyboards = await chosenKeyboards(client, command, 'Without --device, all are listed.');
    for (const { id } of keyboards) await untilSnapshotTaken(client, id);
    if (dismiss) assertOneOffer(keyboards.map(({ id }) => readyKeyboard(client, id)));
    if (macros) await client.call('history.chooseMacros', { choice: macros });
    for (const { id } of keyboards) {
      const keyboard = await untilSnapshotTaken(client, id);
      if (keyboard) await (dismiss ? dismissOffer : printNews)(client, keyboard);
    }
    const chosen = commonOptions(command).device === undefined ? undefined : keyboards[0];
    return allEntries(
      client,
      chosen &&
        (readyKeyboard(client, chosen.id)?.model ??
          modelName({ ...chosen, productName: chosen.name })),
    );
  });
  if (json || !process.stdout.isTTY) printJson(entries.map(summary));
  else printLine(table(entries));
}

/** An offer is the way back to a lost layout, so none is ended along with another keyboard's. */
function assertOneOffer(keyboards: readonly (ReadyKeyboard | undefined)[]): void {
  const ids = keyboards.flatMap((keyboard) =>
    keyboard?.history?.recovery || keyboard?.history?.interruptedLoad !== undefined
      ? keyboard.id
      : [],
  );
  if (ids.length > 1)
    throw new Error(`Several keyboards have an offer. Choose one with --device: ${ids.join(', ')}`);
}

async function dismissOffer(client: Client, { id, history }: ReadyKeyboard): Promise<void> {
  const offer = history?.interruptedLoad === undefined ? 'recovery' : 'interruptedLoad';
  await client.call('history.dismiss', { keyboard: id, offer });
}

/**
 * Prints the history's offers and warnings. Only this command mentions changed lighting, since
 * lighting keys change it all day.
 */
async function printNews(client: Client, { id, name, history }: ReadyKeyboard): Promise<void> {
  await printHistoryNews(client, id);
  if (history?.problem) printError(`warning: ${history.problem.message}`);
  if (!history?.beforeLightingChange) return;
  printError(
    `note: The lighting or menu values of ${name} were changed outside Keywright. "keywright restore ${history.beforeLightingChange.id}" brings back those from before.`,
  );
}

async function allEntries(client: Client, model?: string): Promise<SnapshotEntry[]> {
  const entries: SnapshotEntry[] = [];
  let after: string | undefined;
  do {
    const page = await client.call('history.list', { model, after, limit: PAGE_SIZE });
    entries.push(...page.entries);
    after = page.next;
  } while (after !== undefined);
  return entries.sort((a, b) => Date.parse(sortTime(b)) - Date.parse(sortTime(a)));
}

function summary(entry: SnapshotEntry): object {
  const { id, takenAt, reason, name = null, keyboardName, model, hasMacros } = entry;
  const { serialNumber = null, unread = [] } = entry;
  const isKept = entry.isKept || name !== null;
  return {
    id,
    takenAt,
    reason,
    name,
    keyboardName,
    model,
    serialNumber,
    hasMacros,
    isKept,
    unread,
  };
}

function unsavedText(profileName: string | undefined): string {
  if (profileName === undefined) return '';
  return profileName ? `(unsaved changes to ${profileName})` : '(in no profile)';
}

function table(entries: readonly SnapshotEntry[]): Lines {
  if (entries.length === 0) return 'No snapshots yet. One is taken when a keyboard connects.';
  return formatTable([
    ['ID', 'TAKEN', 'KEYBOARD', 'REASON', 'MACROS', 'NOT READ', 'NAME'],
    ...entries.map(
      ({ id, takenAt, keyboardName, reason, hasMacros, unread = [], name, isKept, unsavedIn }) => [
        id,
        new Date(takenAt).toLocaleString('sv'),
        keyboardName,
        reason,
        hasMacros ? 'yes' : 'no',
        unread.join(', ') || '-',
        name ?? (isKept ? '(before a reflash or reset)' : unsavedText(unsavedIn)),
      ],
    ),
  ]);
}

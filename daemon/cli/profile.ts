import type { Command } from 'commander';
import type { Client } from '../../protocol/client/client';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import type { ProfileEntry } from '../../protocol/features/backups/history/stored-profiles';
import { chooseProfile } from '../../protocol/features/profiles/names';
import type { Switched } from '../../protocol/features/profiles/switch';
import type { QmkChoice } from '../../protocol/features/qmk-files';
import type { SaveFormat } from '../../protocol/formats/layout-file/schema';
import { hasCode } from '../../protocol/problem';
import { parsePath } from './arguments';
import {
  addLoadOptions,
  formatFor,
  formatOption,
  type LoadFlags,
  previewOrLoad,
  printExport,
} from './layout-output';
import { addMoveOptions, choicesOf, MOVE_ADVICE } from './move';
import { ErrorWithAdvice, formatTable, printError, printJson, printLine } from './output';
import { addQmkOptions, qmkChoiceOf, suggestQmkChoice } from './qmk-choice';
import {
  readyKeyboard,
  suggestForce,
  untilSnapshotTaken,
  withRecordedKeyboard,
} from './recorded-keyboard';
import { withClient } from './with-client';
import { chosenKeyboards } from './with-keyboard';

const NAME_HELP = 'a profile\'s name in any case, or its id from "profile list"';
const FORCE_HELP = 'replace a profile even while the keyboard looks wiped';

interface Flags extends QmkChoice, LoadFlags {
  readonly format?: SaveFormat;
  readonly off?: boolean;
}

export function addProfileCommands(program: Command): void {
  const profile = program
    .command('profile')
    .description('keep named layouts, and switch among them');
  const reporting = (name: string, description: string): Command =>
    profile.command(name).description(description).option('--json', 'print JSON');

  reporting('list', 'list the profiles: a table in a terminal, JSON elsewhere').action(list);

  reporting('save', 'save what the keyboard holds as a profile, new or not')
    .argument('<name>', 'what to call it, such as Work or "Late games"')
    .option('--force', FORCE_HELP)
    .action(save);

  reporting('update', "save the keyboard's changes to the profile that is in use")
    .option('--force', FORCE_HELP)
    .action((flags: Flags, command: Command) => save(undefined, flags, command));

  addMoveOptions(addLoadOptions(profile.command('use')))
    .description('switch to a profile; unsaved changes are kept in history')
    .argument('<name>', NAME_HELP)
    .action(use);

  reporting('rename', 'give a profile another name')
    .argument('<name>', NAME_HELP)
    .argument('<new-name>', 'what it is called from now on')
    .action((typed: string, name: string, flags: Flags, command: Command) =>
      withProfile(command, typed, async (client, { id, name: old }) => {
        const renamed = await client.call('profiles.rename', { profile: id, name });
        report(flags, renamed, `"${old}" is now "${renamed.name}".`);
      }),
    );

  reporting('delete', 'delete a profile; the keyboard stays as it is')
    .argument('<name>', NAME_HELP)
    .action((typed: string, flags: Flags, command: Command) =>
      withProfile(command, typed, async (client, entry) => {
        await client.call('profiles.delete', { profile: entry.id });
        report(flags, entry, `Deleted "${entry.name}" of ${entry.keyboardName}.`);
      }),
    );

  reporting('mine', 'mark a profile as My layout, which new keyboards are offered')
    .argument('<name>', NAME_HELP)
    .option('--off', 'take the mark off')
    .action((typed: string, flags: Flags, command: Command) =>
      withProfile(command, typed, async (client, { id, name }) => {
        await client.call('profiles.mark', { profile: id, isMyLayout: !flags.off });
        const marked = chooseProfile(await client.call('profiles.list', {}), id);
        report(flags, marked, `"${name}" is ${flags.off ? 'not ' : ''}My layout.`);
      }),
    );

  profile
    .command('dismiss')
    .description('leave a new keyboard as it is, and end the offer of My layout')
    .action((_, command: Command) =>
      withRecordedKeyboard(command, (client, keyboard) =>
        client.call('profiles.decline', { keyboard }),
      ),
    );

  addQmkOptions(profile.command('export'))
    .description('save a profile as a layout file')
    .argument('<name>', NAME_HELP)
    .argument('[file]', 'where to write it; stdout without one', parsePath)
    .addOption(formatOption())
    .action((typed: string, file: string | undefined, flags: Flags, command: Command) =>
      withProfile(command, typed, async (client, { id }) => {
        const format = formatFor(file, flags.format);
        const input = { profile: id, format, ...qmkChoiceOf(flags, format) };
        await printExport(
          await client.call('profiles.export', input).catch(suggestQmkChoice),
          file,
        );
      }),
    );
}

/** The keyboard that `--device` names, or else all, once they are read. There may be none. */
async function keyboardsInUse(client: Client, command: Command): Promise<ReadyKeyboard[]> {
  const chosen = await chosenKeyboards(client, command, 'Profiles can be listed without --device.');
  const keyboards = await Promise.all(chosen.map(({ id }) => untilSnapshotTaken(client, id)));
  return keyboards.filter((each) => each !== undefined);
}

/** It needs no keyboard. Where profiles share the name, it takes that of a plugged-in keyboard. */
function withProfile(
  command: Command,
  typed: string,
  work: (client: Client, entry: ProfileEntry) => Promise<void>,
): Promise<void> {
  const run = async (client: Client): Promise<void> => {
    const models = (await keyboardsInUse(client, command)).map(({ model }) => model);
    await work(client, chooseProfile(await client.call('profiles.list', {}), typed, models));
  };
  return withClient(command, run, { isDriverOptional: true });
}

function summary({ id, name, keyboardName, model, savedAt, markedAt }: ProfileEntry): object {
  return { id, name, keyboardName, model, savedAt, isMyLayout: markedAt !== undefined };
}

function report({ json }: Flags, entry: ProfileEntry, text: string, more: object = {}): void {
  if (json) printJson({ ...summary(entry), ...more });
  else printLine(text);
}

interface Row {
  readonly entry: ProfileEntry;
  readonly isActive: boolean;
  readonly changeCount: number | null;
}

async function list({ json }: Flags, command: Command): Promise<void> {
  const read = async (client: Client): Promise<Row[]> => {
    const ids = (await keyboardsInUse(client, command)).map(({ id }) => id);
    const entries = await client.call('profiles.list', {});
    const states = ids.map((id) => readyKeyboard(client, id)?.profiles);
    return entries.map((entry) => {
      const inUse = states.find((state) => state?.activeId === entry.id);
      return { entry, isActive: inUse !== undefined, changeCount: inUse?.changeCount ?? null };
    });
  };
  const rows = await withClient(command, read, { isDriverOptional: true });
  if (json || !process.stdout.isTTY) {
    return printJson(rows.map(({ entry, ...use }) => ({ ...summary(entry), ...use })));
  }
  if (rows.length === 0)
    return printLine('No profiles yet. "keywright profile save NAME" makes one.');
  const cells = rows.map(({ entry, isActive, changeCount }) => [
    entry.id,
    entry.keyboardName,
    new Date(entry.savedAt).toLocaleString('sv'),
    isActive ? 'yes' : '-',
    String(changeCount ?? '-'),
    entry.name + (entry.markedAt ? ' (My layout)' : ''),
  ]);
  printLine(formatTable([['ID', 'KEYBOARD', 'SAVED', 'IN USE', 'CHANGES', 'NAME'], ...cells]));
}

function save(typed: string | undefined, flags: Flags, command: Command): Promise<void> {
  return withRecordedKeyboard(command, async (client, keyboard) => {
    const { all = [], activeId } = readyKeyboard(client, keyboard)?.profiles ?? {};
    const name = typed ?? all.find(({ id }) => id === activeId)?.name;
    if (name === undefined) {
      throw new Error('No profile is in use. "keywright profile save NAME" makes one.');
    }
    const { profile, replacedId, notes } = await client
      .call('profiles.save', { keyboard, name, replace: true, force: flags.force })
      .catch(advise);
    for (const { message } of notes) printError(`warning: ${message}`);
    const text = replacedId
      ? `Updated "${profile.name}". What it held before is snapshot ${replacedId}.`
      : `Saved "${profile.name}".`;
    report(flags, profile, text, { replacedSnapshot: replacedId ?? null });
  });
}

function advise(error: unknown): never {
  if (hasCode(error, 'profile-over-wiped')) {
    throw new ErrorWithAdvice(
      error.message,
      'Nothing was saved. Choose another name, or add --force.',
    );
  }
  if (hasCode(error, 'profile-of-other-model')) {
    throw new ErrorWithAdvice(error.message, `Nothing was written. ${MOVE_ADVICE}`);
  }
  return suggestForce(error);
}

function use(profile: string, flags: Flags, command: Command): Promise<void> {
  const { partial, force } = flags;
  return withRecordedKeyboard(command, async (client, keyboard) => {
    const input = { keyboard, profile, ...choicesOf(flags) };
    const preview = await client.call('profiles.preview', input).catch(advise);
    await previewOrLoad(preview, flags, async () => {
      const switched = await client.call('profiles.use', { ...input, partial, force });
      printWayBack(switched);
      return switched;
    });
  });
}

function printWayBack({ beforeId, unsaved }: Switched): void {
  if (!unsaved) return;
  const what = unsaved.name
    ? `The unsaved changes to "${unsaved.name}" are`
    : 'The layout from before was in no profile. It is';
  printError(`note: ${what} kept in history: "keywright restore ${beforeId}" goes back there.`);
}

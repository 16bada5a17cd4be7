import type { Command } from 'commander';
import type { Client } from '../../protocol/client/client';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { needsForce } from '../../protocol/features/backups/needs-force';
import { reasonFor } from '../../protocol/firmware/lacks';
import { demoKindOf } from '../../protocol/virtual/serial-numbers';
import { printBrokenCombos } from './broken-combos';
import { printOfferOfMyLayout } from './my-layout';
import { ErrorWithAdvice, printError } from './output';
import { withKeyboard } from './with-keyboard';

export const FORCE_HELP = 'go on even where history has no copy of what is replaced';

const MACRO_NOTICE =
  'Macros are kept in the history on this computer, unencrypted, so that a reflash cannot lose them. "keywright macro private N" keeps one out; "keywright history --macros omit" stops this and forgets them all.';

/** Throws `error` again. If `--force` would get past it, the message says so. */
export function suggestForce(error: unknown): never {
  if (!needsForce(error)) throw error;
  const advice = 'Nothing was written. Add --force to go on all the same.';
  throw new ErrorWithAdvice(error.message, advice, { cause: error });
}

/** Undefined when the keyboard went away, or failed, before it was read. */
export async function untilSnapshotTaken(
  client: Client,
  id: string,
): Promise<ReadyKeyboard | undefined> {
  const { keyboard } = await client.until(({ keyboards: { [id]: state } }) => {
    if (state?.status === 'ready') return state.isLoaded ? { keyboard: state } : undefined;
    return state?.status === 'connecting' ? undefined : { keyboard: undefined };
  });
  return keyboard;
}

export function readyKeyboard({ state }: Client, id: string): ReadyKeyboard | undefined {
  const keyboard = state.keyboards[id];
  return keyboard?.status === 'ready' ? keyboard : undefined;
}

/**
 * Like `withKeyboard`, but waits until the keyboard's snapshot is taken, and prints the history's
 * offers afterwards.
 */
export function withRecordedKeyboard<Result>(
  command: Command,
  work: (client: Client, keyboardId: string) => Promise<Result>,
): Promise<Result> {
  return withKeyboard(command, async (client, id) => {
    const keyboard = await untilSnapshotTaken(client, id);
    // Every other lack shows as the error or the warning of the command that meets it.
    if (keyboard?.capabilities.lacks.includes('layerCount')) {
      printError(`warning: ${reasonFor('layerCount').message}`);
    }
    const result = await work(client, id);
    printBrokenCombos(keyboard, readyKeyboard(client, id));
    await printHistoryNews(client, id);
    return result;
  });
}

/** Runs a single edit. If no snapshot can be stored, it warns and makes the edit anyway. */
export function withEditedKeyboard<Result>(
  command: Command,
  edit: (client: Client, keyboardId: string) => Promise<Result>,
): Promise<Result> {
  return withRecordedKeyboard(command, async (client, id) => {
    const problem = (): string | undefined => readyKeyboard(client, id)?.history?.problem?.message;
    const before = problem();
    if (before) printError(`warning: ${before} This change will be in no snapshot.`);
    const result = await edit(client, id);
    if (!before && problem()) printError(`warning: ${problem()} This change is in no snapshot.`);
    return result;
  });
}

/**
 * Prints the history's offer for this keyboard. The first time, it also says that the history
 * stores macros.
 */
export async function printHistoryNews(client: Client, id: string): Promise<void> {
  const keyboard = readyKeyboard(client, id);
  if (!keyboard) return;
  const offer = offerText(keyboard);
  if (offer) printError(offer);
  printOfferOfMyLayout(keyboard);
  if (!keyboard.history?.macroNoticeDue.includes('terminal') || demoKindOf(keyboard)) return;
  printError(`note: ${MACRO_NOTICE}`);
  // The command has done its work. Should this fail, the note only comes again.
  await client.call('history.noteTold', { place: 'terminal' }).catch(() => undefined);
}

function offerText({ name, history }: ReadyKeyboard): string | undefined {
  const { interruptedLoad, interruptedEdit, recovery, looksWiped } = history ?? {};
  if (interruptedLoad !== undefined) {
    const what = interruptedEdit ? `Writing ${interruptedLoad}` : `Loading ${interruptedLoad}`;
    return `warning: ${what} was cut off. Run "keywright load --finish" or "keywright load --undo".`;
  }
  if (!recovery) return undefined;
  const ways = `"keywright restore ${recovery.id}" brings back its layout of ${recovery.takenAt}, and with --dry-run lists the differences; "keywright history --dismiss" keeps the present one.`;
  return looksWiped
    ? `warning: ${name} was reflashed, reset or changed elsewhere. ${ways}`
    : `note: ${name} was changed outside Keywright. ${ways}`;
}

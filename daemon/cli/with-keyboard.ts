import type { Command } from 'commander';
import type { Client } from '../../protocol/client/client';
import { withoutFiles } from '../../protocol/contract/open-file';
import { shownName } from '../../protocol/contract/shown-name';
import type { HubState, KeyboardState, PendingKeyboard } from '../../protocol/contract/state';
import { KeywrightError } from '../../protocol/problem';
import { isSameName } from '../../protocol/typed-name';
import { UsageError } from './arguments';
import { describeSearch } from './definition-search';
import { lockAdvice } from './lock-advice';
import { commonOptions } from './options';
import { ErrorWithAdvice, formatTable } from './output';
import { withClient } from './with-client';

/** Every keyboard, once none is still connecting. */
export function settledKeyboards(client: Client): Promise<KeyboardState[]> {
  return client.until((state) => {
    const keyboards = keyboardsOf(state);
    return keyboards.some(({ status }) => status === 'connecting') ? undefined : keyboards;
  });
}

/** Every keyboard, once the hub has seen which of them have names. */
export function labelledKeyboards(client: Client): Promise<KeyboardState[]> {
  const isUnknown = (keyboard: KeyboardState): boolean =>
    keyboard.status === 'ready'
      ? !keyboard.label && client.state.allows.includes('write')
      : keyboard.status === 'connecting';
  return client.until((state) => {
    const keyboards = keyboardsOf(state);
    return keyboards.some(isUnknown) ? undefined : keyboards;
  });
}

/** The id that `--device` stands for. A text that names no keyboard comes back as it is. */
export async function chosenDevice(client: Client, command: Command): Promise<string | undefined> {
  const { device } = commonOptions(command);
  if (device === undefined || keyboardsOf(client.state).some(({ id }) => id === device))
    return device;
  const all = await labelledKeyboards(client);
  const named = all.filter(({ label }) => label?.name && isSameName(label.name, device));
  const [first, second] =
    named.length > 0 ? named : all.filter((each) => isSameName(shownName(each, all), device));
  return first && !second ? first.id : device;
}

/**
 * The keyboard that `--device` names, or else all, for a command that also works with none.
 * `advice` follows the error for a `--device` that names no keyboard.
 */
export async function chosenKeyboards(
  client: Client,
  command: Command,
  advice: string,
): Promise<KeyboardState[]> {
  const device = await chosenDevice(client, command);
  const all = await settledKeyboards(client);
  if (device === undefined) return all;
  const chosen = all.find(({ id }) => id === device);
  if (!chosen) throw new Error(`No keyboard has the id "${device}", or that name. ${advice}`);
  return [chosen];
}

/** Runs `work` on the keyboard that `--device` names, or on the only one, once it is ready. */
export function withKeyboard<T>(
  command: Command,
  work: (client: Client, keyboardId: string) => Promise<T>,
): Promise<T> {
  return withClient(command, async (client) => {
    const keyboard = await settledKeyboard(client, command);
    if (keyboard.status !== 'ready') throw await notReadyError(client, keyboard);
    return work(client, keyboard.id);
  });
}

/** The keyboard that `--device` names, or the only one, once it is no longer connecting. */
export async function settledKeyboard(client: Client, command: Command): Promise<KeyboardState> {
  const device = await chosenDevice(client, command);
  const { id, name } = choose(keyboardsOf(client.state), device);
  await client.until((state) => (state.keyboards[id]?.status === 'connecting' ? undefined : true));
  const keyboard = client.state.keyboards[id];
  if (!keyboard) throw new Error(`${name} was unplugged. Plug it in again.`);
  return keyboard;
}

export function whyNotReady({ name, status, problem }: PendingKeyboard): string {
  return problem?.message ?? `${name} is not ready (${status}).`;
}

export async function notReadyError(client: Client, keyboard: PendingKeyboard): Promise<Error> {
  return new ErrorWithAdvice(whyNotReady(keyboard), await adviceFor(client, keyboard));
}

export async function adviceFor(client: Client, keyboard: PendingKeyboard): Promise<string[]> {
  return [...lockAdvice(keyboard.problem), ...(await describeSearch(client, keyboard))];
}

/** An empty list means that nothing is plugged in, unless the system could not be asked. */
function keyboardsOf({ keyboards, errors }: HubState): KeyboardState[] {
  const listed = withoutFiles(keyboards);
  const last = errors.at(-1)?.problem;
  if (listed.length === 0 && last?.code === 'listing-failed') throw new KeywrightError(last);
  return listed;
}

function choose(keyboards: readonly KeyboardState[], device: string | undefined): KeyboardState {
  const [first] = keyboards;
  if (!first) throw new Error('No keyboard found. Plug one in, or run "keywright doctor".');
  const choices = formatTable(keyboards.map((each) => ['', each.id, shownName(each, keyboards)]));
  if (device === undefined) {
    if (keyboards.length === 1) return first;
    throw new UsageError('There are several keyboards. Choose one with --device ID:', choices);
  }
  const chosen = keyboards.find(({ id }) => id === device);
  if (!chosen) {
    throw new ErrorWithAdvice(
      `No keyboard has the id "${device}", or that name. These are here:`,
      choices,
    );
  }
  return chosen;
}

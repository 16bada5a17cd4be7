import type { Command } from 'commander';
import type { Client } from '../../protocol/client/client';
import { UsageError } from './arguments';
import { commonOptions } from './options';
import { formatTable } from './output';
import { withClient } from './with-client';

export type Keyboard = Client['state']['keyboards'][string];

/** Every keyboard, once none is still connecting. */
export function settledKeyboards(client: Client): Promise<Keyboard[]> {
  return client.until((state) => {
    const keyboards = Object.values(state.keyboards);
    return keyboards.some(({ status }) => status === 'connecting') ? undefined : keyboards;
  });
}

/** Runs `work` on the keyboard that `--device` names, or on the only one, once it is ready. */
export function withKeyboard<T>(
  command: Command,
  work: (client: Client, keyboardId: string) => Promise<T>,
): Promise<T> {
  return withClient(command, async (client) => {
    const { id, name } = choose(
      Object.values(client.state.keyboards),
      commonOptions(command).device,
    );
    await client.until((state) =>
      state.keyboards[id]?.status === 'connecting' ? undefined : true,
    );
    const keyboard = client.state.keyboards[id];
    if (!keyboard) throw new Error(`${name} was unplugged. Plug it in again.`);
    if (keyboard.status !== 'ready') throw new Error(whyNotReady(keyboard));
    return work(client, id);
  });
}

export function whyNotReady({ name, status, problem }: Keyboard): string {
  const reason = problem?.message ?? `${name} is not ready (${status}).`;
  return status === 'needs-definition'
    ? `${reason} Add one with "keywright definitions add FILE".`
    : reason;
}

function choose(keyboards: readonly Keyboard[], device: string | undefined): Keyboard {
  const [first] = keyboards;
  if (!first) throw new Error('No keyboard found. Plug one in, or run "keywright doctor".');
  const choices = formatTable(keyboards.map(({ id, name }) => ['', id, name]));
  if (device === undefined) {
    if (keyboards.length === 1) return first;
    throw new UsageError(`There are several keyboards. Choose one with --device ID:\n${choices}`);
  }
  const chosen = keyboards.find(({ id }) => id === device);
  if (!chosen) throw new Error(`No keyboard has the id "${device}". These are here:\n${choices}`);
  return chosen;
}

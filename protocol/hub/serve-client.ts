import * as z from 'zod/mini';
import type { Caller } from '../contract/caller';
import { assertFits, type Channel } from '../contract/channel';
import type { ClientMessage, HubMessage } from '../contract/messages';
import { hubProblems } from '../contract/problems';
import { parseToFirstFault } from '../formats/first-fault';
import type { Unsubscribe } from '../link/adapter';
import { oncePer } from '../once-per';
import { KeywrightError, messageOf, toProblem } from '../problem';
import type { Command, HubContext } from './context';
import { loggingCutOff } from './cut-off-log';
import { CLIENT_LIMITS, OpenCalls } from './open-calls';
import type { Change } from './state-tree';

/** Read on its own, so that the sender of a broken call still learns which one failed. */
const numbered = z.object({ id: z.int() });

const forKeyboard = z.object({ keyboard: z.string() });

const clientMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sync') }),
  z.object({
    type: z.literal('call'),
    id: z.int(),
    command: z.string().check(z.maxLength(100)),
    input: z.optional(z.unknown()),
  }),
]);

/** Every client gets the same text for a change. */
const textOf = oncePer((change: Change): string =>
  JSON.stringify({ type: 'change', ...change } satisfies HubMessage),
);

interface Serving {
  readonly commands: ReadonlyMap<string, Command>;
  /** The open calls of every client of the hub. */
  readonly allCalls: OpenCalls;
  readonly stopping: AbortSignal;
  /** The client is answered only after this, so that it sees the devices that are there now. */
  readonly listed?: Promise<void>;
  closed(): void;
}

/** Answers one client until its channel closes. */
export function serveClient(hub: HubContext, channel: Channel, serving: Serving): void {
  const { commands, allCalls, stopping, listed, closed } = serving;
  const ownCalls = new OpenCalls(CLIENT_LIMITS, 'too-many-calls');
  const gone = new AbortController();
  let unsubscribe: Unsubscribe | undefined;

  const sendText = (text: string): void => {
    if (!gone.signal.aborted) channel.send(text);
  };
  const send = (message: HubMessage): void => sendText(JSON.stringify(message));

  const caller: Caller = {
    gone: gone.signal,
    throwIfDropped() {
      if (gone.signal.aborted || stopping.aborted) throw hubProblems.error('closed');
    },
    emit: (name, data) => send({ type: 'event', name, data }),
  };

  const sync = (): void => {
    if (gone.signal.aborted) return;
    unsubscribe ??= hub.state.subscribe((change) => sendText(textOf(change)));
    send({ type: 'snapshot', seq: hub.state.seq, state: hub.state.value });
  };

  const answer = async (text: string): Promise<void> => {
    let id: number | undefined;
    try {
      const json = parseJson(text);
      id = numbered.safeParse(json).data?.id;
      const message = parseMessage(json);
      if (listed) await listed;
      if (message.type === 'sync') return sync();
      const sizeBytes = new TextEncoder().encode(text).length;
      const output = await ownCalls.run(sizeBytes, () =>
        allCalls.run(sizeBytes, () => runCommand(hub, commands, caller, message)),
      );
      send({ type: 'result', id: message.id, output });
    } catch (error) {
      const problem = toProblem(error);
      if (!(error instanceof KeywrightError)) hub.errors.add(problem);
      send({ type: 'failure', id, problem });
    }
  };

  channel.listen({
    message: (text) => void answer(text),
    closed() {
      gone.abort();
      unsubscribe?.();
      closed();
    },
  });
}

function parseJson(text: string): unknown {
  assertFits(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw hubProblems.error('bad-message', { detail: messageOf(error) });
  }
}

function parseMessage(json: unknown): ClientMessage {
  const parsed = clientMessage.safeParse(json);
  if (!parsed.success) throw hubProblems.error('bad-message', { detail: explain(parsed.error) });
  return parsed.data;
}

function runCommand(
  hub: HubContext,
  commands: Serving['commands'],
  caller: Caller,
  { command: name, input }: { command: string; input?: unknown },
): Promise<unknown> {
  const command = commands.get(name);
  if (!command) throw hubProblems.error('unknown-command', { command: name });
  if (!hub.state.value.allows.includes(command.access)) {
    throw hubProblems.error('not-allowed', { access: command.access });
  }
  const parsed = parseToFirstFault(command.input, input ?? {});
  if (!parsed.success) {
    throw hubProblems.error('bad-input', { command: name, detail: explain(parsed.error) });
  }
  const run = (): Promise<unknown> => command.run(parsed.data, hub, caller);
  const id = forKeyboard.safeParse(parsed.data).data?.keyboard;
  const keyboard = command.isWrite && id && hub.devices.find(id)?.connected();
  return keyboard ? loggingCutOff(keyboard, name, run) : run();
}

function explain({ issues: [issue] }: z.core.$ZodError): string {
  if (!issue) return '';
  const field = issue.code === 'unrecognized_keys' ? issue.keys[0] : issue.path.join('.');
  const expected = 'expected' in issue ? `, expected ${issue.expected}` : '';
  return `${String(field).slice(0, 100)} (${issue.code.replaceAll('_', ' ')}${expected})`.trim();
}

import { create } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import type { Client } from '../../protocol/client/client';
import { withoutFiles } from '../../protocol/contract/open-file';
import { hubProblems } from '../../protocol/contract/problems';
import type { HubState, KeyboardState } from '../../protocol/contract/state';
import type { CommandName, InputOf, OutputOf } from '../../protocol/features/all';
import { hasCode } from '../../protocol/problem';
import { attempt } from '../ui/toasts';
import { type Choice, choose, turnTo } from './keyboard-choice';
import { keepForTab, keptForTab } from './page-option';
import { type Shown, withFactsOf } from './shown-keyboard';
import { requestUnlock } from './unlock-requests';

export type ConnectionKind =
  | 'connecting'
  | 'daemon'
  | 'webhid'
  /** A hub in a browser without WebHID: it has only demo keyboards and opened files. */
  | 'demo'
  /** The daemon is gone, and nothing has taken its place. */
  | 'lost'
  /** There is neither a daemon nor WebHID. */
  | 'unsupported';

interface ConnectionState extends Choice {
  readonly kind: ConnectionKind;
  readonly client?: Client;
  readonly hub?: HubState;
}

const SHOWN_KEYBOARD = 'shown_keyboard';
const kept = keptForTab<Shown>(SHOWN_KEYBOARD);

export const useConnection = create<ConnectionState>(() => ({
  kind: 'connecting',
  shown: kept?.id ? (kept as Shown) : undefined,
}));

let waitingChanges: ReturnType<typeof setTimeout> | undefined;

/**
 * A demo or a file in the page's own hub has stored an edit only when the command is answered. A
 * reload would lose one that shows sooner, so the page waits, though not through a long job.
 */
const STORING_MS = 500;
const storingSince = new Set<{ readonly atMs: number }>();

const waitMs = (): number =>
  Math.max(0, ...[...storingSince].map(({ atMs }) => atMs + STORING_MS - performance.now()));

/** Brings the page up to date with its client. */
function showChanges(): void {
  clearTimeout(waitingChanges);
  waitingChanges = undefined;
  const current = useConnection.getState();
  const hub = current.client?.state;
  show(hub, hub ? choose(hub, current) : { shown: current.shown });
}

/** Whether all that changed is what ready keyboards hold. */
function isWithinKeyboards(before: HubState | undefined, after: HubState): boolean {
  const statuses = ({ keyboards }: HubState): string =>
    Object.values(keyboards)
      .map(({ id, status }) => `${id} ${status}`)
      .join();
  return (
    before !== undefined &&
    shallow({ ...before, keyboards: statuses(before) }, { ...after, keyboards: statuses(after) })
  );
}

/** Makes `client` the one that the page shows and commands. */
export function setConnection(kind: ConnectionKind, client?: Client): void {
  // Another hub may give the same id to another keyboard.
  useConnection.setState({ kind, client, hub: client?.state, selectedId: undefined });
  client?.subscribe(() => {
    const current = useConnection.getState();
    if (current.client !== client) return;
    // Reading or loading a keyboard makes dozens of changes in a row, which need only one render.
    // Anything else shows at once, so that no plug, unplug or end of a job goes unseen.
    if (isWithinKeyboards(current.hub, client.state))
      waitingChanges ??= setTimeout(showChanges, waitMs());
    else showChanges();
  });
  showChanges();
}

function show(hub: HubState | undefined, choice: Choice): void {
  const before = useConnection.getState().shown;
  const keyboard = hub?.keyboards[choice.selectedId ?? ''];
  const noted =
    hub && keyboard && choice.shown ? withFactsOf(choice.shown, keyboard, hub) : choice.shown;
  const shown = shallow(before, noted) ? before : noted;
  if (shown !== before) keepForTab(SHOWN_KEYBOARD, shown);
  useConnection.setState({ ...choice, hub, shown });
}

export function selectKeyboard(id: string | undefined): void {
  if (id === undefined) return;
  const current = useConnection.getState();
  const isShown = id === current.selectedId && id === current.shown?.id;
  if (!isShown) show(current.hub, turnTo(id, current));
}

/** For when the user has closed or unplugged this keyboard here, and so does not wait for it. */
export function leaveKeyboard(id: string): void {
  if (useConnection.getState().shown?.id !== id) return;
  show(useConnection.getState().hub, { selectedId: undefined, shown: undefined });
  showChanges();
}

/** An opened file is shown only when it was chosen, and never in place of an unplugged keyboard. */
export function selectedKeyboard(state: ConnectionState): KeyboardState | undefined {
  const { hub, selectedId = '', shown } = state;
  return shown ? hub?.keyboards[selectedId] : withoutFiles(hub?.keyboards)[0];
}

export const useSelectedKeyboard = (): KeyboardState | undefined => useConnection(selectedKeyboard);

/**
 * Runs a command; the caller shows its failure. Where a keyboard's lock is in the way, the user is
 * asked to unlock it, and the command is sent again.
 */
export async function call<Name extends CommandName>(
  command: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  try {
    return await send(command, input);
  } catch (error) {
    const { keyboard } = input as { readonly keyboard?: string };
    const mayUnlock = useConnection.getState().hub?.allows.includes('write');
    if (!hasCode(error, 'keyboard-locked') || !keyboard || !mayUnlock) throw error;
    await requestUnlock(keyboard);
    return send(command, input);
  }
}

/** For a task that is no single command. Resolves to whether the keyboard's lock lets it go on. */
export async function ensureUnlocked({ id, lock }: KeyboardState): Promise<boolean> {
  return lock?.status !== 'locked' || attempt(() => requestUnlock(id));
}

async function send<Name extends CommandName>(
  command: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const { client, kind } = useConnection.getState();
  if (!client) throw hubProblems.error('disconnected');
  const { keyboard = '' } = input as { readonly keyboard?: string };
  const start = { atMs: performance.now() };
  if (kind !== 'daemon' && client.state.keyboards[keyboard]?.isVirtual) storingSince.add(start);
  try {
    return await client.call(command, input);
  } finally {
    storingSince.delete(start);
    // The caller goes on with the state that its command has left.
    if (waitingChanges !== undefined) showChanges();
  }
}

/** Runs a command and shows its failure as a toast. Resolves to whether it worked. */
export function run<Name extends CommandName>(
  command: Name,
  input: InputOf<Name>,
): Promise<boolean> {
  return attempt(() => call(command, input));
}

import * as z from 'zod/mini';
import { identityKey } from '../../hub/identity';
import type { Keyboard } from '../../hub/keyboard';
import { macroFormatOf } from '../../macros';
import { toHex } from '../../via/bytes';
import { END_OF_MACRO, type MacroRoom, splitMacros } from './image';

export const JOURNALS = 'macro-journals';

/** What a write is about to do. Both images start the buffer, and have one length. */
export interface Journal {
  readonly key: string;
  readonly startedAt: string;
  /** Equal for firmware that gives the same bytes the same meaning. */
  readonly firmware: string;
  readonly count: number;
  readonly before: Uint8Array;
  readonly after: Uint8Array;
  /** The marker is set, on a keyboard that nothing else tells from its twins. */
  readonly isMarked?: boolean;
}

const hex = z.string().check(z.regex(/^[\da-f]*$/));
const stored = z.object({
  startedAt: z.string(),
  firmware: z.string(),
  count: z.int(),
  before: hex,
  after: hex,
  isMarked: z.optional(z.boolean()),
});

const fromHex = (text: string): Uint8Array =>
  Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));

const prefixOf = ({ state }: Keyboard): string => `${identityKey(state)}/`;

export function firmwareOf({ state }: Keyboard, { count, bufferBytes }: MacroRoom): string {
  const { numbering, hasDelays } = macroFormatOf(state);
  return [count, bufferBytes, numbering, hasDelays].join('/');
}

/** An image stops short of the marker, which ends the last macro of a full buffer. */
export const macrosOf = (journal: Journal, side: 'before' | 'after'): Uint8Array[] =>
  splitMacros(Uint8Array.from([...journal[side], END_OF_MACRO]), journal.count);

/** Writes that are under way. A twin that connects meanwhile must not take one for its own. */
const running = new Set<string>();

/** Runs `write` once its journal is on disk. The journal stays unless `write` deletes it. */
export async function withJournal(
  keyboard: Keyboard,
  room: MacroRoom,
  { before, after }: Pick<Journal, 'before' | 'after'>,
  write: (key: string, onMarked: () => Promise<void>) => Promise<void>,
): Promise<void> {
  const startedAt = new Date().toISOString();
  // Keyboards without a serial number share the prefix, and must not overwrite each other's.
  const key = `${prefixOf(keyboard)}${startedAt}/${Math.random().toString(36).slice(2)}`;
  const value: z.input<typeof stored> = {
    startedAt,
    firmware: firmwareOf(keyboard, room),
    count: room.count,
    before: toHex(before, ''),
    after: toHex(after, ''),
  };
  const { hub, state } = keyboard;
  const onMarked = async (): Promise<void> => {
    if (state.serialNumber !== undefined) return;
    await hub.store.write([{ collection: JOURNALS, key, value: { ...value, isMarked: true } }]);
  };
  running.add(key);
  try {
    await hub.store.write([{ collection: JOURNALS, key, value }]);
    await write(key, onMarked);
  } finally {
    running.delete(key);
  }
}

/** The interrupted writes that may be this keyboard's, newest first. */
export async function listJournals(keyboard: Keyboard): Promise<Journal[]> {
  const range = { prefix: prefixOf(keyboard), descending: true };
  return (await keyboard.hub.store.list(JOURNALS, range))
    .filter(({ key }) => !running.has(key))
    .map(({ key, value }) => {
      const { before, after, ...rest } = stored.parse(value);
      return { key, ...rest, before: fromHex(before), after: fromHex(after) };
    });
}

export async function deleteJournal({ hub }: Keyboard, key: string): Promise<void> {
  await hub.store.write([{ collection: JOURNALS, key, value: undefined }]);
  // It held the macros, whether or not the user lets history store them.
  await hub.store.scrub?.();
}

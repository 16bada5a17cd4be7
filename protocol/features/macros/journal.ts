import * as z from 'zod/mini';
import { fromHex, toHex } from '../../bytes';
import { byte } from '../../formats/numbers';
import type { Keyboard } from '../../hub/context';
import { Journals, mayBeTwins } from '../../hub/journals';
import type { StoreWrite } from '../../hub/store';
import { macroFormatOf } from '../../macros';
import { END_OF_MACRO, type MacroRoom, splitMacros } from '../../macros/buffer';
import { toProblem } from '../../problem';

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
  /** Its keyboard has the marker set, which is all that tells it from its twins. */
  readonly isMarked?: boolean;
}

const hex = z.string().check(z.regex(/^[\da-f]*$/));
export const storedJournal = z.object({
  startedAt: z.string(),
  firmware: z.string(),
  count: byte,
  before: hex,
  after: hex,
  isMarked: z.optional(z.boolean()),
});

export const macroJournals = new Journals<z.output<typeof storedJournal>>(JOURNALS);

export function firmwareOf({ state }: Keyboard, { count, bufferBytes }: MacroRoom): string {
  const { numbering, hasDelays, variant } = macroFormatOf(state);
  return [count, bufferBytes, numbering, hasDelays, ...(variant ? [variant] : [])].join('/');
}

/** An image stops short of the marker, which ends the last macro of a full buffer. */
export const macrosOf = (journal: Journal, side: 'before' | 'after'): Uint8Array[] =>
  splitMacros(Uint8Array.from([...journal[side], END_OF_MACRO]), journal.count);

/** A full disk is no reason to leave a macro as it is. History says that nothing can be stored. */
function write(keyboard: Keyboard, change: StoreWrite): Promise<void> {
  return keyboard.hub.store
    .write([change])
    .catch((error: unknown) => keyboard.logError(toProblem(error)));
}

function storeJournal(keyboard: Keyboard, { key, before, after, ...rest }: Journal): Promise<void> {
  const value = { ...rest, before: toHex(before, ''), after: toHex(after, '') };
  return write(keyboard, macroJournals.storing({ key, value }));
}

/** Notes that the marker has been set, or is about to be cleared. */
export const markerNotes =
  (keyboard: Keyboard, journal: Journal) =>
  async (isMarked: boolean): Promise<void> => {
    if (!mayBeTwins(journal.key, keyboard.state)) return;
    await storeJournal(keyboard, { ...journal, isMarked });
  };

/** Runs `write` once its journal is on disk. The journal stays unless `write` deletes it. */
export async function withJournal(
  keyboard: Keyboard,
  room: MacroRoom,
  images: Pick<Journal, 'before' | 'after'>,
  write: (journal: Journal) => Promise<void>,
): Promise<void> {
  const { key, release } = macroJournals.begin(keyboard);
  const startedAt = new Date().toISOString();
  const firmware = firmwareOf(keyboard, room);
  const journal = { key, startedAt, firmware, count: room.count, ...images };
  try {
    await storeJournal(keyboard, journal);
    await write(journal);
  } finally {
    release();
  }
}

/** The interrupted writes that may be this keyboard's, newest first. */
export async function listJournals(keyboard: Keyboard): Promise<Journal[]> {
  return (await macroJournals.list(keyboard)).map(({ key, value }) => {
    const { before, after, ...rest } = storedJournal.parse(value);
    return { key, ...rest, before: fromHex(before), after: fromHex(after) };
  });
}

export async function deleteJournal(keyboard: Keyboard, key: string): Promise<void> {
  await write(keyboard, macroJournals.removing({ key }));
  // It held the macros, whether or not the user lets history store them.
  await keyboard.hub.store.scrub?.();
}

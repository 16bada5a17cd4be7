import * as z from 'zod/mini';
import { fromHex, toHex } from '../../bytes';
import type { MacroWriteOptions } from '../../firmware/services';
import { byte } from '../../formats/numbers';
import type { Keyboard } from '../../hub/context';
import { Journals, mayBeTwins } from '../../hub/journals';
import type { StoreWrite } from '../../hub/store';
import { macroFormatOf } from '../../macros';
import { END_OF_MACRO, type MacroRoom, splitMacros } from '../../macros/buffer';
import { toProblem } from '../../problem';
import { withholdsMacros } from '../backups';
import {
  canSeal,
  eraseKey,
  keyOfCutOffSave,
  newKey,
  placeKey,
  reachesKey,
  readKey,
  type Seal,
  seal,
  unseal,
} from './seal';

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
  /** Both images as they are stored, where they hold macros of which no copy may be kept. */
  readonly seal?: Seal;
  /**
   * It is private and cannot be sealed, so it is never stored. Nothing is lost by that: a buffer that
   * is smaller than a key takes one report, and a page without a cipher has no real keyboards.
   */
  readonly isWithheld?: boolean;
}

const hex = z.string().check(z.regex(/^[\da-f]*$/));
export const storedJournal = z.object({
  startedAt: z.string(),
  firmware: z.string(),
  count: byte,
  before: hex,
  after: hex,
  isMarked: z.optional(z.boolean()),
  /** Both images, encrypted. `before` and `after` are then empty. */
  sealed: z.optional(hex),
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

async function storeJournal(keyboard: Keyboard, journal: Journal): Promise<void> {
  const { key, before, after, seal: sealing, isWithheld, ...rest } = journal;
  if (isWithheld) return;
  const images = sealing
    ? { before: '', after: '', sealed: sealing.text }
    : { before: toHex(before, ''), after: toHex(after, '') };
  return write(keyboard, macroJournals.storing({ key, value: { ...rest, ...images } }));
}

/** What a write under this journal must do beside writing the macros. */
export const writeOptionsOf = (
  keyboard: Keyboard,
  room: MacroRoom,
  journal: Journal,
): MacroWriteOptions => ({
  cover: reachesKey(room, journal.after) ? journal.seal?.key : undefined,
  async onMarker(isMarked) {
    if (!mayBeTwins(journal.key, keyboard.state)) return;
    await storeJournal(keyboard, { ...journal, isMarked });
  },
});

type Images = Pick<Journal, 'before' | 'after'>;

async function sealImages(
  keyboard: Keyboard,
  room: MacroRoom,
  { before, after }: Images,
): Promise<Seal> {
  const both = Uint8Array.from([...before, ...after]);
  // A save that is still waiting needs the key that is there.
  const own = (await listJournals(keyboard, room)).find((each) => each.seal)?.seal?.key;
  if (own) return seal(own, both);
  // This key replaces the end of a macro, so it reaches the keyboard only after the journal is stored.
  if (reachesKey(room, after)) return seal(newKey(), both);
  const borrowed = await keyOfCutOffSave(keyboard, room);
  if (borrowed) return { ...(await seal(borrowed, both)), isBorrowed: true };
  return seal(await placeKey(keyboard, room), both);
}

/** Runs `write` once its journal is on disk. The journal stays unless `write` deletes it. */
export async function withJournal(
  keyboard: Keyboard,
  room: MacroRoom,
  images: Images,
  write: (journal: Journal) => Promise<void>,
): Promise<void> {
  const isPrivate = await withholdsMacros(keyboard);
  const sealing = isPrivate && canSeal(room) ? await sealImages(keyboard, room, images) : undefined;
  const { key, release } = macroJournals.begin(keyboard);
  const journal: Journal = {
    ...images,
    key,
    startedAt: new Date().toISOString(),
    firmware: firmwareOf(keyboard, room),
    count: room.count,
    seal: sealing,
    isWithheld: isPrivate && !sealing,
  };
  try {
    await storeJournal(keyboard, journal);
    await write(journal);
  } finally {
    release();
  }
}

/**
 * The interrupted writes that may be this keyboard's, newest first. A sealed one is among them only
 * if this keyboard has its key.
 */
export async function listJournals(keyboard: Keyboard, room: MacroRoom): Promise<Journal[]> {
  const journals: Journal[] = [];
  for (const { key, value } of await macroJournals.list(keyboard)) {
    const { before, after, sealed, ...rest } = storedJournal.parse(value);
    if (sealed === undefined) {
      journals.push({ key, ...rest, before: fromHex(before), after: fromHex(after) });
      continue;
    }
    const sealing = { key: await readKey(keyboard, room), text: sealed };
    const both = await unseal(sealing);
    if (!both) continue;
    const half = both.length / 2;
    const images = { before: both.slice(0, half), after: both.slice(half) };
    journals.push({ key, ...rest, ...images, seal: sealing });
  }
  return journals;
}

export async function deleteJournal(
  keyboard: Keyboard,
  room: MacroRoom,
  journal: Journal,
): Promise<void> {
  await write(keyboard, macroJournals.removing(journal));
  // A plain one held macros that the user may make private later.
  await keyboard.hub.store.scrub?.();
  if (!journal.seal || journal.seal.isBorrowed) return;
  const isNeeded = (await listJournals(keyboard, room)).some((each) => each.seal);
  if (!isNeeded) await eraseKey(keyboard, room, journal.seal.key);
}

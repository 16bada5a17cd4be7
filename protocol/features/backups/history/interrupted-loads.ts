import * as z from 'zod/mini';
import { type LayoutFile, layoutFile } from '../../../formats/layout-file/schema';
import type { Keyboard } from '../../../hub/context';
import { type JournalEntry, Journals, mayBeTwins } from '../../../hub/journals';
import type { StoreWrite } from '../../../hub/store';
import { type Change, placeOf } from '../../../layout/change';
import { diffLayouts } from '../../../layout/diff';
import type { Layout } from '../../../layout/layout';
import { planFile } from '../../../layout/plan';
import { oncePer } from '../../../once-per';
import { KeywrightError } from '../../../problem';
import { knownLayout } from '../parts';
import { macroText, type Owner, type Privacy, privateSlots, withoutPrivate } from './privacy';
import { snapshotId } from './snapshot';

/** The journal of a load: stored before its first write, and removed after its read-back. */
export const interruptedLoad = z.object({
  /** The file's name, or the snapshot's. */
  source: z.string(),
  /** Set where it is no load, but an edit of several keys or of their actuation. */
  edit: z.optional(z.enum(['keys', 'actuation'])),
  before: layoutFile,
  wanted: layoutFile,
  /** The keyboard's latest snapshot when the writing began. */
  latestId: z.optional(snapshotId),
  /** It was to change macros of which no copy may be kept, and so cannot finish or undo those. */
  lacksMacros: z.optional(z.boolean()),
  /** It was answered on a keyboard that may be a twin, and waits only for one that is halfway. */
  isAnswered: z.optional(z.boolean()),
});

export type InterruptedLoad = z.output<typeof interruptedLoad>;

export const loadJournals = new Journals<InterruptedLoad>('interrupted-loads');

/**
 * A load as it may be stored. A slot that is left out at one end is left out at both, or an undo
 * would erase a private macro that the load has moved, and not put it back.
 */
export function storableLoad(
  load: InterruptedLoad,
  choices: Privacy,
  owner: Owner,
  secrets: readonly string[] = [],
): InterruptedLoad {
  const files = [load.before, load.wanted];
  const marked = privateSlots(choices, owner);
  const texts = [...secrets, ...files.flatMap((file) => marked.map((at) => macroText(file, at)))];
  const strip = (file: LayoutFile): LayoutFile => withoutPrivate(file, choices, owner, texts);
  const slots = [...new Set(files.flatMap((file) => strip(file).keywright?.omittedMacros ?? []))];
  const end = (file: LayoutFile): LayoutFile =>
    strip(
      slots.length > 0 && file.macros && file.keywright
        ? { ...file, keywright: { ...file.keywright, omittedMacros: slots } }
        : file,
    );
  const withheld = choices.macros === 'omit' ? [...(load.wanted.macros?.keys() ?? [])] : slots;
  const isLoss = withheld.some((at) => macroText(load.before, at) !== macroText(load.wanted, at));
  const lacksMacros = isLoss || load.lacksMacros;
  return { ...load, before: end(load.before), wanted: end(load.wanted), lacksMacros };
}

/**
 * Where a keyboard stands in a load, the likeliest sign that it was its own first. Only one that
 * is `halfway` can be told from a twin; one that is `apart` holds what the load does not explain.
 */
const STANDINGS = ['halfway', 'at-an-end', 'apart'] as const;
type Standing = (typeof STANDINGS)[number];

export interface WaitingLoad extends JournalEntry<InterruptedLoad> {
  readonly standing: Standing;
  /** No twin can need it. */
  readonly isOwn: boolean;
}

/** The answered loads that a connection was not halfway through. Later edits do not change that. */
const passedOverBy = oncePer<Keyboard, Set<string>>(() => new Set());

/**
 * For a keyboard that still holds the snapshot `latestId` of work that Keywright finished. Edits can
 * leave it between the ends of an answered load by chance, and it is not the twin that was cut off.
 */
export async function passOverAnsweredLoads(keyboard: Keyboard, latestId: string): Promise<void> {
  for (const { key, value } of await loadJournals.list(keyboard)) {
    const isEarlier = (value.latestId ?? latestId) !== latestId;
    if (value.isAnswered && isEarlier) passedOverBy(keyboard).add(key);
  }
}

/** Each connection has to look at every answered load, so only the newest few are kept. */
const MAX_ANSWERED = 4;

/** Both ends of a load, on a keyboard that holds `held`. It throws where they do not fit. */
export function endsOfLoad(
  keyboard: Keyboard,
  { source, before, wanted }: InterruptedLoad,
  held: Layout,
): Record<'before' | 'wanted', Layout> {
  const on = (file: LayoutFile): Layout => planFile(keyboard.state, held, source, file).wanted;
  return { before: on(before), wanted: on(wanted) };
}

/** What the load was to change; nothing where it does not fit this keyboard. */
export function changesOfLoad(keyboard: Keyboard, load: InterruptedLoad): Change[] {
  try {
    const { before, wanted } = endsOfLoad(keyboard, load, knownLayout(keyboard));
    return diffLayouts(keyboard.state, before, wanted);
  } catch (error) {
    if (error instanceof KeywrightError) return [];
    throw error;
  }
}

function standingIn(keyboard: Keyboard, load: InterruptedLoad): Standing {
  // Firmware rounds lighting, and the keyboard's own keys change it. Names are not on it.
  const held = { ...knownLayout(keyboard), settings: undefined, names: undefined };
  const placesUnlike = (end: Layout): string[] =>
    diffLayouts(keyboard.state, held, end).map(placeOf);
  try {
    const { before, wanted } = endsOfLoad(keyboard, load, held);
    const [notOld, notNew] = [new Set(placesUnlike(before)), placesUnlike(wanted)];
    if (notNew.some((place) => notOld.has(place))) return 'apart';
    return notOld.size > 0 && notNew.length > 0 ? 'halfway' : 'at-an-end';
  } catch (error) {
    if (error instanceof KeywrightError) return 'apart';
    throw error;
  }
}

/** The cut-off loads that may be this keyboard's. The first is the one to offer. */
export async function waitingLoads(keyboard: Keyboard): Promise<WaitingLoad[]> {
  const passedOver = passedOverBy(keyboard);
  const waiting: WaitingLoad[] = [];
  for (const { key, value } of await loadJournals.list(keyboard)) {
    if (value.isAnswered && passedOver.has(key)) continue;
    const standing = standingIn(keyboard, value);
    const isOwn = standing === 'halfway' || !mayBeTwins(key, keyboard.state);
    if (isOwn || !value.isAnswered) waiting.push({ key, value, standing, isOwn });
    // Macros that are damaged now may yet be mended, and then show the keyboard to be halfway.
    else if (!knownLayout(keyboard).macros?.isDamaged) passedOver.add(key);
  }
  return waiting.sort(
    (one, other) => STANDINGS.indexOf(one.standing) - STANDINGS.indexOf(other.standing),
  );
}

/** Those that no twin needs, so that another load may take their place. */
export async function ownLoads(keyboard: Keyboard): Promise<WaitingLoad[]> {
  return (await waitingLoads(keyboard)).filter(({ isOwn }) => isOwn);
}

/** Ends the offer of these loads. One that a twin may be halfway through is kept for that twin. */
export async function endingLoads(
  keyboard: Keyboard,
  loads: readonly WaitingLoad[],
): Promise<StoreWrite[]> {
  const ends = loads.map(({ key, value, isOwn }) =>
    isOwn
      ? loadJournals.removing({ key })
      : loadJournals.storing({ key, value: { ...value, isAnswered: true } }),
  );
  if (loads.every(({ isOwn }) => isOwn)) return ends;
  const answered = (await loadJournals.list(keyboard)).filter(({ value }) => value.isAnswered);
  return [...answered.slice(MAX_ANSWERED - 1).map((each) => loadJournals.removing(each)), ...ends];
}

export async function dismissLoad(keyboard: Keyboard): Promise<void> {
  const [offered] = await waitingLoads(keyboard);
  await dropLoads(keyboard, offered ? [offered] : []);
}

export async function dropLoads(keyboard: Keyboard, loads: readonly WaitingLoad[]): Promise<void> {
  if (loads.length === 0) return;
  const { store } = keyboard.hub;
  await store.write(await endingLoads(keyboard, loads));
  // They may hold macros that no snapshot does.
  await store.scrub?.();
}

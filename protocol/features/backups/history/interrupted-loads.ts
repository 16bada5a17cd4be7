import * as z from 'zod/mini';
import { type LayoutFile, layoutFile } from '../../../formats/layout-file/schema';
import type { Keyboard } from '../../../hub/context';
import { type JournalEntry, Journals, mayBeTwins } from '../../../hub/journals';
import { type Change, placeOf } from '../../../layout/change';
import { diffLayouts } from '../../../layout/diff';
import type { Layout } from '../../../layout/layout';
import { planFile } from '../../../layout/plan';
import { KeywrightError } from '../../../problem';
import { knownLayout } from '../parts';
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
});

export type InterruptedLoad = z.output<typeof interruptedLoad>;

export const loadJournals = new Journals<InterruptedLoad>('interrupted-loads');

/**
 * Where a keyboard stands in a load, the likeliest sign that it was its own first. Only one that
 * is `halfway` can be told from a twin; one that is `apart` holds what the load does not explain.
 */
const STANDINGS = ['halfway', 'at-an-end', 'apart'] as const;
type Standing = (typeof STANDINGS)[number];

export type WaitingLoad = JournalEntry<InterruptedLoad> & { readonly standing: Standing };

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
  return (await loadJournals.list(keyboard))
    .map((entry) => ({ ...entry, standing: standingIn(keyboard, entry.value) }))
    .sort((one, other) => STANDINGS.indexOf(one.standing) - STANDINGS.indexOf(other.standing));
}

/** Those that no twin needs, so that another load may take their place. */
export async function ownLoads(keyboard: Keyboard): Promise<WaitingLoad[]> {
  return (await waitingLoads(keyboard)).filter(
    ({ key, standing }) => standing === 'halfway' || !mayBeTwins(key, keyboard.state),
  );
}

export async function dismissLoad(keyboard: Keyboard): Promise<void> {
  const [offered] = await waitingLoads(keyboard);
  await dropLoads(keyboard, offered ? [offered] : []);
}

export async function dropLoads({ hub }: Keyboard, loads: readonly WaitingLoad[]): Promise<void> {
  if (loads.length === 0) return;
  await hub.store.write(loads.map((each) => loadJournals.removing(each)));
  // They may hold macros that no snapshot does.
  await hub.store.scrub?.();
}

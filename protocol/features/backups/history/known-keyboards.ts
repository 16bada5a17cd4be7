import * as z from 'zod/mini';
import type { ReadyKeyboard } from '../../../contract/state';
import { count } from '../../../formats/numbers';
import { identityKey } from '../../../hub/identity';
import { ownerOf } from '../../../hub/journals';
import type { Store, StoreWrite } from '../../../hub/store';
import { settingsSchema } from '../../../layout/settings';
import { randomId } from '../../../random-id';
import { archiveOf } from './archive';
import { keptNames } from './kept-names';
import { snapshotId, time } from './snapshot';

const KNOWN = 'known-keyboards';
/** The first release kept only the open offer of each keyboard, here. */
const RECOVERIES = 'recoveries';

const MAX_RESET_LAYOUTS = 8;

const offer = z.object({
  /** `wiped` is a reflash, a reset or a large change; `lighting` is menu values alone. */
  kind: z.enum(['wiped', 'changed', 'lighting']),
  /** The snapshot from before the change. */
  id: snapshotId,
  /** The snapshot of what the change left. */
  afterId: snapshotId,
});

/** A way back from a change that Keywright did not make. It is open until it is answered. */
export type Offer = z.output<typeof offer>;

const appliedProfile = z.object({
  id: snapshotId,
  /** What the firmware made of the lighting that was saved at `savedAt`, since it may round it. */
  readBack: z.optional(z.object({ savedAt: time, settings: settingsSchema })),
});

export type AppliedProfile = z.output<typeof appliedProfile>;

/** Changes that a switch of profiles has replaced, and the snapshot that holds them. */
const setAside = z.object({ snapshotId, profileId: z.optional(snapshotId) });

export type SetAside = z.output<typeof setAside>;

/** What history remembers of one keyboard between its connections. */
export const knownKeyboard = z.object({
  /** The snapshot of what it held last. */
  latestId: snapshotId,
  /** The snapshot of how it first came. */
  firstId: snapshotId,
  /** The snapshots of what reflashes and resets have left on it, oldest first. */
  resetIds: z.array(snapshotId),
  /** Among the keyboards of its model, the one that was connected last has the highest. */
  turn: count,
  offer: z.optional(offer),
  /** Its last connection ended between a write and the read-back. */
  isCutOff: z.optional(z.boolean()),
  /** It was told to go back to factory settings, and has not been read since. */
  isResetting: z.optional(z.boolean()),
  /** The profile that was last saved from it or applied to it. */
  profile: z.optional(appliedProfile),
  /** The latest for each profile, newest first. */
  setAside: z.optional(z.array(setAside)),
  /** There was a "My layout" when it first came, and the user has not answered that offer. */
  isNew: z.optional(z.boolean()),
  /** Those of its layers and macros. It is the only place that has a private macro's. */
  names: z.optional(keptNames),
});

export type KnownKeyboard = z.output<typeof knownKeyboard>;

export interface KnownEntry {
  readonly key: string;
  readonly value: KnownKeyboard;
}

export const newKnownKey = (owner: string): string => `${owner}/${randomId()}`;

export const withResetLayout = (known: KnownKeyboard, id: string): KnownKeyboard => ({
  ...known,
  resetIds: [...known.resetIds.filter((each) => each !== id), id].slice(-MAX_RESET_LAYOUTS),
});

export const storingKnown = (key: string, value: KnownKeyboard | undefined): StoreWrite => ({
  collection: KNOWN,
  key,
  value,
});

/** Those whose keys begin with `prefix`, such as a model. The one that was connected last comes first. */
export async function listKnown(store: Store, prefix?: string): Promise<KnownEntry[]> {
  const entries = (await store.list(KNOWN, { prefix })) as KnownEntry[];
  return entries.sort((one, other) => other.value.turn - one.value.turn);
}

/** Those of `all` that this keyboard may be. A reflash can give it a serial number, or take it. */
export function possibleFor(keyboard: ReadyKeyboard, all: readonly KnownEntry[]): KnownEntry[] {
  if (!keyboard.serialNumber) return [...all];
  const ownedBy = (owner: string): KnownEntry[] => all.filter(({ key }) => ownerOf(key) === owner);
  const own = ownedBy(identityKey(keyboard));
  return own.length > 0 ? own : ownedBy(keyboard.model);
}

/** For a keyboard that has snapshots and no record, as after an upgrade. */
export async function knownFromSnapshots(
  store: Store,
  model: string,
  keyboard?: ReadyKeyboard,
): Promise<KnownKeyboard | undefined> {
  const archive = archiveOf(store);
  const latest = await archive.edge('newest', model, keyboard?.serialNumber);
  if (!latest) return undefined;
  const first = (await archive.edge('oldest', model, keyboard?.serialNumber)) ?? latest;
  const known = { latestId: latest.id, firstId: first.id, resetIds: [], turn: 0 };
  const recovery =
    (keyboard && (await store.get(RECOVERIES, identityKey(keyboard)))) ??
    (await store.get(RECOVERIES, model));
  if (!recovery) return known;
  const open: Offer = { ...(recovery as Omit<Offer, 'kind'>), kind: 'wiped' };
  return withResetLayout({ ...known, offer: open }, open.afterId);
}

/** Goes with a record from `knownFromSnapshots`, which has taken the offer over. */
export const removingRecoveries = (...owners: string[]): StoreWrite[] =>
  owners.map((key) => ({ collection: RECOVERIES, key, value: undefined }));

// Profiles are a feature of their own. Their stored form is here, since history's rules on macros
// hold for them too.
import * as z from 'zod/mini';
import { layoutFile } from '../../../formats/layout-file/schema';
import type { Store, StoreWrite } from '../../../hub/store';
import { pack, type Packed, unpack } from './packing';
import { type Privacy, withoutPrivate } from './privacy';
import { modelIds, serialNumber, snapshotId, snapshotName, time } from './snapshot';

/** By id. */
const PROFILES = 'profiles';

const profileEntry = z.object({
  id: snapshotId,
  /** No two profiles of one model have the same. */
  name: snapshotName,
  model: modelIds,
  keyboardName: z.string(),
  /** That of the keyboard which it was saved from, whose marks on macros count for it. */
  serialNumber: z.optional(serialNumber),
  savedAt: time,
  /** The snapshot of the same layout. */
  snapshotId: z.optional(snapshotId),
  /** Set on the one that is "My layout". */
  markedAt: z.optional(time),
});

export const storedProfile = z.object({ entry: profileEntry, file: layoutFile });

/** It says nothing of what the keys do. */
export type ProfileEntry = z.output<typeof profileEntry>;
export type Profile = z.output<typeof storedProfile>;

async function listPacked(store: Store): Promise<Packed<ProfileEntry>[]> {
  return (await store.list(PROFILES)).map(({ value }) => value as Packed<ProfileEntry>);
}

/** In the order of their names. */
export async function listProfiles(store: Store): Promise<ProfileEntry[]> {
  return (await listPacked(store))
    .map(({ entry }) => entry)
    .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

export async function findProfile(store: Store, id: string): Promise<Profile | undefined> {
  const stored = (await store.get(PROFILES, id)) as Packed<ProfileEntry> | undefined;
  return stored && unpack(stored);
}

export const storingProfile = (profile: Profile): StoreWrite => ({
  collection: PROFILES,
  key: profile.entry.id,
  value: pack(profile),
});

export const removingProfile = (key: string): StoreWrite => ({
  collection: PROFILES,
  key,
  value: undefined,
});

/** Removes the macros that may no longer be stored, and those that hold one of `secrets`. */
export async function takeOutOfProfiles(
  store: Store,
  choices: Privacy,
  secrets: readonly string[],
): Promise<void> {
  const writes = (await listPacked(store)).flatMap((stored) => {
    const { entry, file: whole } = unpack(stored);
    const file = withoutPrivate(whole, choices, entry, secrets);
    return file === whole ? [] : storingProfile({ entry, file });
  });
  if (writes.length > 0) await store.write(writes);
}

// Changes to the stored profiles. Each holds the archive's lock, so that none can put a macro back
// which is being forgotten.
import type { Store } from '../../hub/store';
import { randomId } from '../../random-id';
import { isSameName } from '../../typed-name';
import { archiveOf } from '../backups/history/archive';
import { timeAfter } from '../backups/history/privacy';
import {
  findProfile,
  listProfiles,
  type Profile,
  type ProfileEntry,
  removingProfile,
  storingProfile,
} from '../backups/history/stored-profiles';
import { chooseProfile, MAX_NAME_LENGTH, readName } from './names';
import { profileProblems as problems } from './problems';

const MAX_PROFILES = 500;

/** `typed` is an id or a name. */
export async function getProfile(store: Store, typed: string, model?: string): Promise<Profile> {
  const { id, name } = chooseProfile(await listProfiles(store), typed, model ? [model] : []);
  const profile = await findProfile(store, id);
  if (!profile) throw problems.error('no-such-profile', { name });
  return profile;
}

export const namesakeIn = (
  all: readonly ProfileEntry[],
  { id, name, model }: Pick<ProfileEntry, 'name' | 'model'> & { readonly id?: string },
): ProfileEntry | undefined =>
  all.find((each) => each.id !== id && each.model === model && isSameName(each.name, name));

export const nameTaken = ({ name, keyboardName }: ProfileEntry): Error =>
  problems.error('profile-exists', { name, keyboard: keyboardName });

/** Stores a new profile, or new content under the id, name and mark of its namesake. */
export function putProfile(
  store: Store,
  given: Omit<ProfileEntry, 'id' | 'savedAt'>,
  whole: Profile['file'],
): Promise<Profile> {
  const archive = archiveOf(store);
  return archive.exclusive(async () => {
    const all = await listProfiles(store);
    const old = namesakeIn(all, given);
    if (!old && all.length >= MAX_PROFILES) {
      throw problems.error('too-many-profiles', { limit: MAX_PROFILES });
    }
    const { id = randomId(), name = given.name, markedAt } = old ?? {};
    const entry = { ...given, id, name, markedAt, savedAt: timeAfter(old?.savedAt) };
    const profile = { entry, file: await archive.storable(whole, entry) };
    await store.write([storingProfile(profile)]);
    return profile;
  });
}

export function renameProfile(store: Store, typed: string, newName: string): Promise<ProfileEntry> {
  return archiveOf(store).exclusive(async () => {
    const { entry: old, file } = await getProfile(store, typed);
    const entry = { ...old, name: readName(newName) };
    const namesake = namesakeIn(await listProfiles(store), entry);
    if (namesake) throw nameTaken(namesake);
    await store.write([storingProfile({ entry, file })]);
    return entry;
  });
}

/** With `isMyLayout`, the mark leaves the profile that had it. */
export function markProfile(store: Store, typed: string, isMyLayout: boolean): Promise<void> {
  return archiveOf(store).exclusive(async () => {
    const { entry, file } = await getProfile(store, typed);
    const markedAt = isMyLayout ? new Date().toISOString() : undefined;
    await write(store, { entry: { ...entry, markedAt }, file });
  });
}

async function write(store: Store, profile: Profile): Promise<void> {
  const { id, markedAt } = profile.entry;
  const writes = [storingProfile(profile)];
  for (const other of markedAt ? await listProfiles(store) : []) {
    if (other.id === id || !other.markedAt) continue;
    const { entry, file } = await getProfile(store, other.id);
    writes.push(storingProfile({ entry: { ...entry, markedAt: undefined }, file }));
  }
  await store.write(writes);
}

export function deleteProfile(store: Store, typed: string): Promise<void> {
  return archiveOf(store).exclusive(async () => {
    await store.write([removingProfile(chooseProfile(await listProfiles(store), typed).id)]);
  });
}

/** Takes in a page's profile. It replaces none of the daemon's, so a name that is taken gets a number. */
export function adoptProfile(store: Store, handed: Profile): Promise<void> {
  const archive = archiveOf(store);
  return archive.exclusive(async () => {
    const all = await listProfiles(store);
    const entry = { ...handed.entry, name: readName(handed.entry.name) };
    if (all.some(({ id, savedAt }) => id === entry.id && savedAt >= entry.savedAt)) return;
    const stem = [...entry.name].slice(0, MAX_NAME_LENGTH - 6).join('');
    for (let count = 2; namesakeIn(all, entry); count++) entry.name = `${stem} (${count})`;
    const isOutdated = all.some(({ markedAt = '' }) => markedAt > (entry.markedAt ?? ''));
    if (isOutdated) entry.markedAt = all.find(({ id }) => id === entry.id)?.markedAt;
    await write(store, { entry, file: await archive.storable(handed.file, entry) });
  });
}

export async function handOverProfiles(
  store: Store,
  send: (each: Profile) => Promise<unknown>,
): Promise<void> {
  for (const { id } of await listProfiles(store)) {
    // Another tab may be handing over too.
    const profile = await findProfile(store, id);
    if (profile) await send(profile);
    await store.write([removingProfile(id)]);
  }
}

import type { Keyboard } from '../../hub/context';
import type { Store } from '../../hub/store';
import { withGeometry } from '../../layout/open/save';
import { toLayoutFile } from '../../layout/to-file';
import type { Problem } from '../../problem';
import { randomId } from '../../random-id';
import { archiveOf } from '../backups/history/archive';
import { recorderOf } from '../backups/history/recorder';
import { listProfiles, type Profile, type ProfileEntry } from '../backups/history/stored-profiles';
import { completed } from '../backups/history/unread';
import { backupProblems } from '../backups/problems';
import { readName } from './names';
import { profileProblems as problems } from './problems';
import { recordOf, setRecord } from './record';
import { getProfile, namesakeIn, nameTaken, putProfile } from './shelf';

export interface Saved {
  readonly profile: ProfileEntry;
  /** The snapshot of what a profile held before it was replaced. */
  readonly replacedId?: string;
  /** What the profile does not hold. */
  readonly notes: readonly Problem[];
}

interface SaveOptions {
  readonly name: string;
  readonly replace?: boolean;
  readonly force?: boolean;
}

export async function saveProfile(keyboard: Keyboard, options: SaveOptions): Promise<Saved> {
  const { store } = keyboard.hub;
  const { model, serialNumber, name: keyboardName } = keyboard.state;
  const name = readName(options.name);
  const recorder = recorderOf(keyboard);
  if (!recorder) throw backupProblems.error('no-layers', { name: keyboardName });
  const namesake = namesakeIn(await listProfiles(store), { name, model });
  if (namesake && !options.replace) throw nameTaken(namesake);

  const held = await recorder.read();
  const { looksWiped, interruptedLoad } = keyboard.state.history ?? {};
  if (namesake && !options.force && (looksWiped || interruptedLoad !== undefined)) {
    throw problems.error('profile-over-wiped', { keyboard: keyboardName, name: namesake.name });
  }
  const old = namesake && (await getProfile(store, namesake.id));
  const replacedId = old && (await keepInHistory(store, old));
  const { id: snapshotId } = await recorder.store(held, 'edit');
  const read = toLayoutFile(keyboard.state, held);
  // An update keeps the parts that the keyboard has failed to report this time.
  const { file } = await completed(keyboard.state, read.file, async () => old?.file);
  const about = { name, model, keyboardName, serialNumber, snapshotId };
  // With its keyboard's shape, it can be moved long after that keyboard or its draft has gone.
  const profile = await putProfile(store, about, withGeometry(file, keyboard.state.definition));
  await setRecord(keyboard, { ...recordOf(keyboard), profile: { id: profile.entry.id } });
  const unread = read.warnings.filter(({ code }) => code.startsWith('skipped-'));
  const notes = [...unread, ...withheldFrom(profile, file)];
  return { profile: profile.entry, replacedId, notes };
}

/** Resolves to the id of a snapshot with the profile's layout. */
async function keepInHistory(store: Store, { entry, file }: Profile): Promise<string> {
  const archive = archiveOf(store);
  const kept = entry.snapshotId && (await archive.find(entry.snapshotId));
  if (kept) return kept.entry.id;
  const { name, model, serialNumber, savedAt: takenAt } = entry;
  const id = randomId();
  await archive.adopt({
    entry: { id, name, model, serialNumber, takenAt, reason: 'manual', isKept: false },
    file,
  });
  return id;
}

function withheldFrom({ file }: Profile, whole: Profile['file']): Problem[] {
  if (whole.macros && !file.macros) return [problems.problem('profile-without-macros')];
  const slots = (file.keywright?.omittedMacros ?? []).map((index) => `M${index}`).join(', ');
  return slots ? [problems.problem('profile-without-private', { slots })] : [];
}

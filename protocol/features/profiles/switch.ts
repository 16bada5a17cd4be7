import type { LayoutFile } from '../../formats/layout-file/schema';
import type { Keyboard } from '../../hub/context';
import type { Layout } from '../../layout/layout';
import { planFile } from '../../layout/plan';
import { KeywrightError, withCause } from '../../problem';
import { assertLockAllows } from '../lock/guard';
import { archiveOf } from '../backups/history/archive';
import { assertNoRisk, storeBefore } from '../backups/history/guard';
import type { AppliedProfile } from '../backups/history/known-keyboards';
import { findProfile, listProfiles, type Profile } from '../backups/history/stored-profiles';
import { load } from '../backups/load';
import { knownLayout } from '../backups/parts';
import { planFromReading, type Planner } from '../backups/planning';
import type { LoadResult } from '../backups/preview';
import { ChangeCounter } from './changes';
import { profileProblems as problems } from './problems';
import { type ProfileRecord, recordOf, setRecord } from './record';

export interface Switched extends LoadResult {
  /** The snapshot of the layout from before; absent where nothing was written. */
  readonly beforeId?: string;
  /** Set where that layout was in no profile. It names the one that was in use, if one was. */
  readonly unsaved?: { readonly name?: string };
}

export interface SwitchOptions {
  readonly partial?: boolean;
  readonly force?: boolean;
}

/** What a keyboard is to hold next. */
interface Target {
  readonly name: string;
  readonly planner: Planner;
  /** The profile that is in use afterwards. */
  applied(): AppliedProfile | undefined;
  /** The snapshot, where changes that were set aside come back. */
  readonly snapshotId?: string;
}

/** For Keywright's own record of a keyboard of this model. */
function ownPlanner(keyboard: Keyboard, name: string, file: LayoutFile): Planner {
  return (current) => {
    const plan = planFile(keyboard.state, current, name, file);
    // As with a snapshot, what has no counterpart in new firmware is listed, and the rest is loaded.
    const mayBeMistake = ['other-keyboard', 'other-matrix'].includes(plan.refusal?.code ?? '');
    return mayBeMistake ? plan : { ...plan, refusal: undefined };
  };
}

export function plannerFor(keyboard: Keyboard, { entry, file }: Profile): Planner {
  const { name, keyboardName: source } = entry;
  if (entry.model === keyboard.state.model) return ownPlanner(keyboard, name, file);
  throw problems.error('profile-of-other-model', { name, source, keyboard: keyboard.state.name });
}

export function useProfile(
  keyboard: Keyboard,
  profile: Profile,
  options: SwitchOptions,
): Promise<Switched> {
  const { id, name, savedAt } = profile.entry;
  const applied = (): AppliedProfile => {
    const { settings } = knownLayout(keyboard);
    return { id, readBack: settings && { savedAt, settings } };
  };
  return switchTo(keyboard, { name, planner: plannerFor(keyboard, profile), applied }, options);
}

/** Goes back to changes that a switch has set aside, and to the profile that they were made to. */
export async function bringBack(
  keyboard: Keyboard,
  snapshotId: string,
  options: SwitchOptions,
): Promise<Switched> {
  const { entry, file } = await archiveOf(keyboard.hub.store).get(snapshotId);
  const id = recordOf(keyboard).setAside?.find((each) => each.snapshotId === snapshotId)?.profileId;
  const name = entry.unsavedIn || entry.id;
  const planner = ownPlanner(keyboard, name, file);
  const applied = (): AppliedProfile | undefined => (id ? { id } : undefined);
  return switchTo(keyboard, { name, planner, applied, snapshotId }, options);
}

async function switchTo(
  keyboard: Keyboard,
  target: Target,
  { partial, force }: SwitchOptions,
): Promise<Switched> {
  const planned = await planFromReading(keyboard, target.planner);
  const { current, plan } = planned;
  const { refusal, firstLoss } = plan;
  if (refusal && !partial) {
    throw new KeywrightError(firstLoss ? withCause(refusal, firstLoss) : refusal);
  }
  const before = recordOf(keyboard);
  let setAside = before.setAside?.filter(({ snapshotId }) => snapshotId !== target.snapshotId);
  let kept: Pick<Switched, 'beforeId' | 'unsaved'> = {};
  if (plan.changes.length > 0) {
    // These refusals come before anything is stored, so that a second try leaves no second snapshot.
    await assertNoRisk(keyboard, force, plan.wanted);
    await assertLockAllows(keyboard, current, plan.wanted);
    const { store } = keyboard.hub;
    const active = before.profile && (await findProfile(store, before.profile.id));
    const isUnsaved = !(await isInProfile(keyboard, current, before.profile));
    // No yes of the user's lets unsaved changes go without a copy.
    const beforeId = (await storeBefore(keyboard, current, 'load', force && !isUnsaved))?.id;
    kept = { beforeId };
    if (isUnsaved && beforeId) {
      const { id: profileId, name } = active?.entry ?? {};
      await archiveOf(store).update(beforeId, { unsavedIn: name ?? '' });
      const others = setAside?.filter((each) => each.profileId !== profileId) ?? [];
      setAside = [{ snapshotId: beforeId, profileId }, ...others];
      kept = { beforeId, unsaved: { name } };
    }
  }
  let after: ProfileRecord = before;
  const afterStep = (way: string): Promise<void> =>
    setRecord(keyboard, way === 'undo' ? before : after);
  const result = await load(keyboard, target.name, planned, force, { kind: 'profile', afterStep });
  after = { profile: target.applied(), setAside };
  await setRecord(keyboard, after);
  return { ...result, ...kept };
}

/** Whether one of the model's profiles holds just this layout. */
async function isInProfile(
  { hub: { store }, state }: Keyboard,
  held: Layout,
  applied: AppliedProfile | undefined,
): Promise<boolean> {
  const others = (await listProfiles(store)).filter(({ model }) => model === state.model);
  for (const { id } of applied ? [applied, ...others] : others) {
    const profile = await findProfile(store, id);
    if (profile && new ChangeCounter(profile, applied?.readBack).count(state, held) === 0)
      return true;
  }
  return false;
}

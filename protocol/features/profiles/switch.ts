import type { Caller } from '../../contract/caller';
import type { Keyboard } from '../../hub/context';
import type { Layout } from '../../layout/layout';
import { planLoad } from '../../layout/plan';
import { KeywrightError, withCause } from '../../problem';
import { assertLockAllows } from '../lock/guard';
import { archiveOf } from '../backups/history/archive';
import { assertNoRisk, storeBefore } from '../backups/history/guard';
import type { AppliedProfile } from '../backups/history/known-keyboards';
import { findProfile, listProfiles, type Profile } from '../backups/history/stored-profiles';
import { load } from '../backups/load';
import { type Choices, type Loadable, requestWith } from '../backups/move/request';
import { knownLayout } from '../backups/parts';
import { ownPlanner, planFromReading, type Planned } from '../backups/planning';
import type { LoadResult } from '../backups/preview';
import { finishRequest, type LoadRequest, planAsShown } from '../backups/shown-previews';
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
  plan(): Promise<Planned>;
  /** The profile that is in use afterwards. */
  applied(): AppliedProfile | undefined;
  /** The snapshot, where changes that were set aside come back. */
  readonly snapshotId?: string;
}

/** The load of a profile, or with `move` that of another model's. */
export async function requestFor(
  keyboard: Keyboard,
  { entry, file }: Profile,
  choices: Choices,
  caller: Caller,
): Promise<LoadRequest> {
  const { id, name, savedAt, keyboardName: source } = entry;
  const { state } = keyboard;
  const isOwn = entry.model === state.model;
  if (!isOwn && !choices.move && choices.only === undefined) {
    throw problems.error('profile-of-other-model', { name, source, keyboard: state.name });
  }
  const read = { format: 'via', file, faults: [] } as const;
  // Other models may have the same USB ids, so theirs are checked like a file that was brought.
  const planner: Loadable['planner'] = isOwn
    ? ownPlanner(keyboard, name, file)
    : (current, only) => planLoad(state, current, name, read, only);
  const loadable = { caller, content: `${id} ${savedAt}`, fileName: name, read, planner };
  return requestWith(keyboard, loadable, choices);
}

export async function useProfile(
  keyboard: Keyboard,
  profile: Profile,
  options: SwitchOptions & Choices,
  caller: Caller,
): Promise<Switched> {
  const { id, name, savedAt, model } = profile.entry;
  const request = await requestFor(keyboard, profile, options, caller);
  const applied = (): AppliedProfile | undefined => {
    // Taking a part is a change to the profile in use, and a move leaves a layout that is in none.
    if (options.only !== undefined) return recordOf(keyboard).profile;
    if (model !== keyboard.state.model) return undefined;
    const { settings } = knownLayout(keyboard);
    return { id, readBack: settings && { savedAt, settings } };
  };
  // A move was previewed, and must not write more than was shown. A switch needs no preview.
  const plan = (): Promise<Planned> =>
    request.isMove
      ? planAsShown(keyboard, request, options)
      : planFromReading(keyboard, request.planner);
  const switched = await switchTo(keyboard, { name, plan, applied }, options);
  await finishRequest(keyboard, request);
  return switched;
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
  const plan = (): Promise<Planned> => planFromReading(keyboard, ownPlanner(keyboard, name, file));
  const applied = (): AppliedProfile | undefined => (id ? { id } : undefined);
  return switchTo(keyboard, { name, plan, applied, snapshotId }, options);
}

async function switchTo(
  keyboard: Keyboard,
  target: Target,
  { partial, force }: SwitchOptions,
): Promise<Switched> {
  const planned = await target.plan();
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

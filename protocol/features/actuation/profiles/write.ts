import type { Keyboard } from '../../../hub/context';
import { analogChanges, mergeProfiles, profileChanges } from '../../../layout/analog/difference';
import {
  type AnalogProfile,
  type AnalogProfiles,
  withProfile,
} from '../../../layout/analog/profiles';
import { actuationOf } from '../../../layout/analog/view';
import { isSameJson } from '../../../same-json';
import { writeWhole } from '../../backups';
import { actuationProblems as problems } from '../problems';
import { knownProfiles, publishProfiles, readProfiles, serviceOf } from './state';

/** `held`, with the values that differ between `from` and `to` as `to` has them. */
const withChanges = (
  held: AnalogProfiles,
  from: AnalogProfiles,
  to: AnalogProfiles,
): AnalogProfiles =>
  mergeProfiles({ from, to, held }, (values) =>
    isSameJson(values.from, values.to) ? values.held : values.to,
  );

/** Makes the changes from `from` to `to`, saves them, and reads them back. All else stays. */
export async function writeProfiles(
  keyboard: Keyboard,
  from: AnalogProfiles,
  to: AnalogProfiles,
): Promise<void> {
  const service = serviceOf(keyboard);
  let held = knownProfiles(keyboard) ?? from;
  const wanted = withChanges(held, from, to);
  try {
    for (const [at, profile] of wanted.profiles.entries()) {
      const old = held.profiles[at];
      if (!old || !profile || profileChanges(old, profile).length === 0) continue;
      held = withProfile(held, at, await service.write(at, old, profile));
    }
    if (held.active !== wanted.active) {
      held = { ...held, active: await service.select(wanted.active) };
    }
  } catch (error) {
    if (!keyboard.ended.aborted) {
      await keyboard.publishRead('actuation', async () =>
        actuationOf(await readProfiles(keyboard, () => true)),
      );
    }
    throw error;
  }
  publishProfiles(keyboard, held);
  const missing = analogChanges(held, withChanges(held, from, to));
  if (missing.length > 0) throw problems.error('actuation-not-kept');
}

const writeAll = (keyboard: Keyboard, from: AnalogProfiles, to: AnalogProfiles): Promise<void> =>
  writeWhole(
    keyboard,
    'actuation',
    ({ actuation }) => ({
      actuation: actuationOf(withChanges(actuation?.analogProfiles ?? from, from, to)),
    }),
    () => writeProfiles(keyboard, from, to),
  );

/** An undo leaves alone what has changed elsewhere since, such as the active profile. */
async function step(keyboard: Keyboard, from: AnalogProfiles, to: AnalogProfiles): Promise<void> {
  const changes = analogChanges(from, to);
  await readProfiles(keyboard, (at) =>
    changes.some((change) => change.place !== 'active' && change.profile === at),
  );
  await writeAll(keyboard, from, to);
  await serviceOf(keyboard).finishOwed();
}

/** A change that can be undone, also when the keyboard stored another value. */
export async function editProfiles(
  keyboard: Keyboard,
  before: AnalogProfiles,
  wanted: AnalogProfiles,
): Promise<void> {
  // A second try after a failed save finds the values in place, and must save them all the same.
  await serviceOf(keyboard).finishOwed();
  if (analogChanges(before, wanted).length === 0) return;
  try {
    await writeAll(keyboard, before, wanted);
  } finally {
    // Of what the keyboard holds now, only the values that were to change are this edit's work.
    const held = knownProfiles(keyboard) ?? before;
    const after = mergeProfiles({ from: before, to: wanted, held }, (values) =>
      isSameJson(values.from, values.to) ? values.from : values.held,
    );
    if (analogChanges(before, after).length > 0) {
      keyboard.recordEdit({
        kind: 'actuation',
        undo: () => step(keyboard, after, before),
        redo: () => step(keyboard, before, after),
      });
    }
  }
}

interface Scope {
  /** By default the one that is active now, which a key of the keyboard may just have chosen. */
  readonly profile?: number;
  /** Set where the change depends on these keys alone, so that no more is read anew. */
  readonly keys?: readonly number[];
}

/** Changes one profile, starting from what the keyboard holds now. */
export async function editProfile(
  keyboard: Keyboard,
  { profile: chosen, keys }: Scope,
  change: (current: AnalogProfile) => AnalogProfile,
): Promise<void> {
  const service = serviceOf(keyboard);
  const known = await readProfiles(keyboard);
  const at = chosen ?? known.active;
  const old = known.profiles[at];
  const current = await (keys && old ? service.readKeys(at, keys, old) : service.readProfile(at));
  const before = publishProfiles(keyboard, withProfile(known, at, current));
  await editProfiles(keyboard, before, withProfile(before, at, change(current)));
}

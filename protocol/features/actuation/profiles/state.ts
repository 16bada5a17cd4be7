// What the hub knows of a keyboard's analog profiles. The caller holds the lock, but for the two loads.
import { serviceProblems } from '../../../firmware/problems';
import type { AnalogProfileService } from '../../../firmware/services';
import type { Keyboard } from '../../../hub/context';
import { loadInBackground } from '../../../hub/load-in-background';
import { commitOwed } from '../../../hub/owed-saves';
import { analogChanges } from '../../../layout/analog/difference';
import {
  type AnalogProfile,
  type AnalogProfiles,
  PROFILE_COUNT,
  withProfile,
} from '../../../layout/analog/profiles';
import { actuationOf } from '../../../layout/analog/view';
import { actuationProblems as problems } from '../problems';

export function serviceOf({ services, state }: Keyboard): AnalogProfileService {
  if (services.analogProfiles) return services.analogProfiles;
  throw services.analog
    ? problems.error('no-analog-profiles', { name: state.name })
    : serviceProblems.error('no-actuation', { name: state.name });
}

export const knownProfiles = ({ state: { actuation } }: Keyboard): AnalogProfiles | undefined =>
  actuation?.status === 'ready' ? actuation.value.analogProfiles : undefined;

const unread = ({ definition }: Keyboard, active: number): AnalogProfiles => ({
  active,
  profiles: Array<null>(PROFILE_COUNT).fill(null),
  cols: definition.matrix.cols,
});

/** Publishes the profiles, unless clients have the same ones already. */
export function publishProfiles(keyboard: Keyboard, analog: AnalogProfiles): AnalogProfiles {
  const known = knownProfiles(keyboard);
  const hasMore = analog.profiles.some((profile, at) => profile && !known?.profiles[at]);
  if (known && !hasMore && analogChanges(known, analog).length === 0) return known;
  keyboard.publish('actuation', { status: 'ready', value: actuationOf(analog) });
  return analog;
}

/** Takes in a switch of profiles by the keyboard's own keys, of which it says nothing. */
export async function noticeActive(keyboard: Keyboard): Promise<AnalogProfiles> {
  const service = serviceOf(keyboard);
  const active = await service.readActive();
  const known = knownProfiles(keyboard) ?? unread(keyboard, active);
  const profile = known.profiles[active] ?? (await service.readProfile(active));
  return publishProfiles(keyboard, withProfile({ ...known, active }, active, profile));
}

/** The active profile's number, and the profiles that are not read yet or that `isStale` picks. */
export async function readProfiles(
  keyboard: Keyboard,
  isStale: (profile: number) => boolean = () => false,
): Promise<AnalogProfiles> {
  const service = serviceOf(keyboard);
  const active = await service.readActive();
  let analog = { ...(knownProfiles(keyboard) ?? unread(keyboard, active)), active };
  for (const [at, profile] of analog.profiles.entries()) {
    if (!profile || isStale(at)) analog = withProfile(analog, at, await service.readProfile(at));
  }
  return publishProfiles(keyboard, analog);
}

/** Reads the active profile alone, which is all that the pane needs in order to open. */
export async function loadActiveProfile(keyboard: Keyboard): Promise<void> {
  if (keyboard.state.actuation) return;
  await loadInBackground(keyboard, 'actuation', async ({ analogProfiles: service }) => {
    if (!service) return undefined;
    const active = await service.readActive();
    const profile = await service.readProfile(active);
    return actuationOf(withProfile(unread(keyboard, active), active, profile));
  });
}

export async function loadOtherProfiles(keyboard: Keyboard): Promise<void> {
  for (let at = 0; at < PROFILE_COUNT; at++) {
    if (knownProfiles(keyboard)?.profiles[at] !== null) continue;
    const take = async (reading: Promise<AnalogProfile | undefined>): Promise<void> => {
      const known = knownProfiles(keyboard);
      if (known?.profiles[at] !== null) return;
      await keyboard.publishRead('actuation', async () => {
        const profile = await reading;
        return profile && actuationOf(withProfile(known, at, profile));
      });
    };
    await keyboard.readInBackground(
      async ({ analogProfiles }) => analogProfiles?.readProfile(at),
      take,
    );
  }
}

/** A save that fails again stays owed, and is no reason to end the connection. */
export async function finishOwedSaves(keyboard: Keyboard): Promise<void> {
  if (!knownProfiles(keyboard)) return;
  await commitOwed(keyboard, { commitOwed: () => serviceOf(keyboard).finishOwed() });
}

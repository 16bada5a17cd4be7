import type { Loaded } from '../../contract/state';
import { serviceProblems } from '../../firmware/problems';
import type { AnalogService, AnalogSwitches } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import { type Actuation, isSameActuation } from '../../layout/actuation';
import { KeywrightError } from '../../problem';
import { actuationProblems as problems } from './problems';
import { knownProfiles, noticeActive } from './profiles/state';

declare module '../../contract/state' {
  interface FeatureStates {
    actuation: Loaded<Actuation>;
  }
}

export const loadActuation = (keyboard: Keyboard): Promise<void> =>
  keyboard.publishRead('actuation', async () => keyboard.services.analog?.readAll());

export function analogOf({ services, state }: Keyboard): AnalogService {
  if (!services.analog) throw serviceProblems.error('no-actuation', { name: state.name });
  return services.analog;
}

/** Fails unless the keyboard has analog keys of a known kind. The caller holds the lock. */
export async function switchesOf(keyboard: Keyboard): Promise<AnalogSwitches> {
  const { analogProfiles } = keyboard.services;
  if (!analogProfiles) await currentActuation(keyboard);
  else if (!knownProfiles(keyboard)) await noticeActive(keyboard);
  return analogProfiles ?? analogOf(keyboard);
}

/** The caller holds the lock. */
export async function currentActuation(keyboard: Keyboard): Promise<Actuation> {
  if (!keyboard.state.actuation) await loadActuation(keyboard);
  const { actuation, name } = keyboard.state;
  if (actuation?.status === 'ready') return actuation.value;
  if (actuation?.status === 'failed') throw new KeywrightError(actuation.problem);
  throw serviceProblems.error('no-actuation', { name });
}

/** Takes in what another program, or a key of the keyboard, has done to a part since it was read. */
export async function reread(
  keyboard: Keyboard,
  read: (known: Actuation) => Promise<Partial<Actuation>>,
): Promise<void> {
  const known = await currentActuation(keyboard);
  const value = { ...known, ...(await read(known)) };
  if (!isSameActuation(known, value)) keyboard.publish('actuation', { status: 'ready', value });
}

/** Writes what differs from the keyboard, and reads it back. */
export async function writeActuation(keyboard: Keyboard, to: Actuation): Promise<void> {
  const from = await currentActuation(keyboard);
  if (isSameActuation(from, to)) return;
  const value = await analogOf(keyboard)
    .write(from, to)
    .catch(async (error: unknown) => {
      if (!keyboard.ended.aborted) await loadActuation(keyboard);
      throw error;
    });
  keyboard.publish('actuation', { status: 'ready', value });
  if (!isSameActuation(value, to)) throw problems.error('actuation-not-kept');
}

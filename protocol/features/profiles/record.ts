import type { Keyboard } from '../../hub/context';
import type { KnownKeyboard } from '../backups/history/known-keyboards';
import { histories } from '../backups/history/state';
import { publishProfiles } from './state';

/** What history's record of a keyboard says of profiles. Twins have a record each. */
export type ProfileRecord = Pick<KnownKeyboard, 'profile' | 'setAside'>;

export function recordOf(keyboard: Keyboard): ProfileRecord {
  const { profile, setAside } = histories.get(keyboard)?.known ?? {};
  return { profile, setAside };
}

/** A keyboard that has been given a profile needs no offer of one. */
export async function setRecord(keyboard: Keyboard, record: ProfileRecord): Promise<void> {
  // The keyboard is as it should be by now, and history reports a store that fails.
  await histories
    .get(keyboard)
    ?.change((known) => ({ ...known, ...record, isNew: undefined }))
    .catch(() => undefined);
  await publishProfiles(keyboard.hub);
}

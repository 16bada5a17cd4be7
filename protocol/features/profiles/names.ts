import { hasControls, isBlankName, isSameName, tidyName } from '../../typed-name';
import type { ProfileEntry } from '../backups/history/stored-profiles';
import { profileProblems as problems } from './problems';

export const MAX_NAME_LENGTH = 60;

/** A name as it is stored. It throws for one that will not do. */
export function readName(typed: string): string {
  const name = tidyName(typed);
  if (isBlankName(name)) throw problems.error('profile-name-empty');
  if (hasControls(name)) throw problems.error('profile-name-control');
  if ([...name].length > MAX_NAME_LENGTH) {
    throw problems.error('profile-name-long', { limit: MAX_NAME_LENGTH });
  }
  return name;
}

/** The profile with this id or name. Of namesakes, it is the one for one of `models`. */
export function chooseProfile(
  all: readonly ProfileEntry[],
  typed: string,
  models: readonly string[] = [],
): ProfileEntry {
  const withId = all.find(({ id }) => id === typed.trim().toLowerCase());
  if (withId) return withId;
  const named = all.filter(({ name }) => isSameName(name, typed));
  const own = named.filter(({ model }) => models.includes(model));
  const [first, second] = own.length > 0 ? own : named;
  if (!first) throw problems.error('no-such-profile', { name: tidyName(typed) });
  if (!second) return first;
  const choices = named.map(({ id, keyboardName }) => `${id} (${keyboardName})`).join(', ');
  throw problems.error('profile-ambiguous', { name: first.name, choices });
}

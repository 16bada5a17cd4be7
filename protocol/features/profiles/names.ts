import type { ProfileEntry } from '../backups/history/stored-profiles';
import { profileProblems as problems } from './problems';

export const MAX_NAME_LENGTH = 60;

const tidy = (typed: string): string => typed.normalize('NFC').replace(/\s+/g, ' ').trim();

/** Equal for names that differ only in case, in width, in spaces around words or in unseen marks. */
const folded = (name: string): string =>
  tidy(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''))
    .toLowerCase()
    .toUpperCase();

export const isSameName = (one: string, other: string): boolean => folded(one) === folded(other);

/** A name as it is stored. It throws for one that will not do. */
export function readName(typed: string): string {
  const name = tidy(typed);
  if (folded(name) === '') throw problems.error('profile-name-empty');
  if (/[\p{Cc}\p{Bidi_Control}]/u.test(name)) throw problems.error('profile-name-control');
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
  if (!first) throw problems.error('no-such-profile', { name: tidy(typed) });
  if (!second) return first;
  const choices = named.map(({ id, keyboardName }) => `${id} (${keyboardName})`).join(', ');
  throw problems.error('profile-ambiguous', { name: first.name, choices });
}

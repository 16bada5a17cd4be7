import { KC_TRNS } from '../../keycodes';
import { type AnalogChange, profileChanges } from '../analog/difference';
import { type AnalogProfiles, blankProfile } from '../analog/profiles';
import { type AnalogWording, keyAt, placeWords, valueWords } from '../analog/words';
import type { Board } from '../board';
import { analogEnglishFor } from '../parts/analog-profiles';
import { keyWords } from '../words/key-words';
import { englishFor } from '../words/wording';

export interface AnalogItem {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The text without the names of keys, which two files need not share. */
  readonly value: string;
}

/** All that the profiles hold, but for keys that have nothing of their own. `base` names the keys. */
export function analogItems(
  board: Board,
  { active, profiles }: AnalogProfiles,
  base: readonly number[],
): AnalogItem[] {
  const bare = analogEnglishFor(board);
  const named: AnalogWording = {
    ...bare,
    keyName(at) {
      const keycode = base[at] ?? KC_TRNS;
      if (keycode <= KC_TRNS) return undefined;
      return `${keyWords(keycode, englishFor(board))} (${keyAt(at, bare)})`;
    },
  };
  const held = profiles.flatMap((each, profile): AnalogChange[] => {
    if (!each) return [];
    const { name, global, keys } = each;
    return [
      { profile, place: 'name', from: name, to: name },
      { profile, place: 'global', from: global, to: global },
      ...profileChanges({ ...blankProfile(keys.length), name, global }, each).map((change) => ({
        ...change,
        profile,
      })),
    ];
  });
  return [{ place: 'active', from: active, to: active } as const, ...held].map((change) => ({
    id: placeWords(change, bare),
    name: placeWords(change, named),
    text: valueWords(change, 'to', named),
    value: valueWords(change, 'to', bare),
  }));
}

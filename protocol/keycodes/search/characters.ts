import type { KeycodeContext } from '../describe';
import { decodeKeycode } from '../codec';
import { namesOf } from '../names';
import type { Numbering } from '../numbering';
import { parseKeycode } from '../parse';
import { SHIFTED } from '../tables/shifted';

export const CHARACTER_GROUPS = ['letters', 'digits', 'punctuation'];

/** Where the characters are, in the computer's layout. Letters are in lower case. */
export interface Characters {
  /** The keycode that types each character. */
  readonly typed: ReadonlyMap<string, number>;
  /** The keycode that stands for each character in a shortcut. */
  readonly inShortcuts: ReadonlyMap<string, number>;
}

function usCharacters(numbering: Numbering): Map<string, number> {
  return new Map([
    ...[...namesOf(numbering).byValue]
      .filter(([, { group }]) => CHARACTER_GROUPS.includes(group))
      .map(([value, { label }]) => [label.toLowerCase(), value] as const),
    ...SHIFTED.map(([key, symbol]) => [symbol, parseKeycode(`S(${key})`, numbering)] as const),
  ]);
}

export function charactersOf({ host, numbering }: KeycodeContext): Characters {
  const us = usCharacters(numbering);
  if (!host) return { typed: us, inShortcuts: us };
  const keys = Object.values(host.groupsOf(numbering))
    .flat()
    .flatMap((value) => {
      const parts = decodeKeycode(value, numbering);
      const face =
        parts.kind === 'modified' ? host.faceOf(parts.key, parts.mods) : host.faceOf(value, []);
      if (!face) return [];
      const isDead = 'key' in face.description && face.description.key === 'form.dead';
      return { value, label: face.legend.label, isDead };
    });
  // Turkish pairs I with ı, and İ with i.
  const language = keys.some(({ label, value }) => label === 'İ' && value <= 0xff) ? 'tr' : 'en';
  const typed = new Map<string, number>();
  // A dead key types its character only with a second press, so any other way comes first.
  for (const { label, value } of keys.toSorted((one, other) => +one.isDead - +other.isDead)) {
    const character = label.toLocaleLowerCase(language);
    if (!typed.has(character)) typed.set(character, value);
  }
  // Systems read a shortcut's digit from the number row, even where typing it needs Shift. They read
  // its letter as on a US keyboard where the layout has no Latin letters.
  const inShortcuts = new Map(typed);
  for (const [character, value] of us) {
    if (/\d/.test(character) || (/[a-z]/.test(character) && !typed.has(character)))
      inShortcuts.set(character, value);
  }
  return { typed, inShortcuts };
}

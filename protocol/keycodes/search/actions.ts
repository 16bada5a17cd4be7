import type { Numbering } from '../numbering';
import { parseKeycode } from '../parse';
import type { Characters } from './characters';
import { modifiersCalled, withModifiers } from './modifier-words';
import { SEARCH_SYSTEMS, type SearchSystem } from './systems';
import { ACTIONS } from './words/actions';
import { linesOf, phrasesOf } from './words/lines';

/** Something that a shortcut makes the computer do. */
export interface Action {
  readonly id: string;
  readonly phrases: readonly string[][];
  readonly keys: Readonly<Partial<Record<SearchSystem, number>>>;
}

const LISTED = linesOf(ACTIONS).map(([head, phrases]) => {
  const [id = '', ...shortcuts] = head.split(' ');
  return { id, shortcuts, phrases: phrasesOf(phrases) };
});

/** The actions, with their shortcuts in the computer's layout. */
export function actionsOf({ inShortcuts }: Characters, numbering: Numbering): Action[] {
  function keyOf(name: string): number | undefined {
    if (name.length > 1) return parseKeycode(`KC_${name}`, numbering);
    const [key, equals] = [inShortcuts.get(name), inShortcuts.get('=')];
    // Programs take Ctrl+= for Ctrl++ where the plus sign needs Shift.
    return name === '+' && key && equals && equals <= 0xff && key > 0xff ? equals : key;
  }

  function valueOf(shortcut = '-'): number | undefined {
    if (shortcut === '-') return undefined;
    const names = shortcut.split(/\+(?=.)/);
    const key = keyOf(names.pop() ?? '');
    const mods = names.flatMap((name) => modifiersCalled(name.toLowerCase()));
    return key === undefined ? undefined : withModifiers(key, mods, numbering);
  }

  return LISTED.map(({ id, shortcuts, phrases }) => ({
    id,
    phrases,
    keys: Object.fromEntries(SEARCH_SYSTEMS.map((system, at) => [system, valueOf(shortcuts[at])])),
  }));
}

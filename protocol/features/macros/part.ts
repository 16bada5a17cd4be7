import type { StoredPart } from '../../hub/context';
import { knownMacros, readMacros } from './read';
import { writeMacros } from './write';

export const macrosPart: StoredPart<'macros'> = {
  name: 'macros',
  shownAs: 'macros',
  known: knownMacros,
  read: readMacros,
  write: async (keyboard, _, to) => void (await writeMacros(keyboard, to.macros)),
};

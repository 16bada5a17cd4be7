import type { Feature } from '../../hub/context';
import { storedEntries } from '../entries/stored';

export const combos = {
  ...storedEntries('combos'),
  commands: {},
} satisfies Feature;

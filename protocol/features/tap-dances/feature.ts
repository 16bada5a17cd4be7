import type { Feature } from '../../hub/context';
import { storedEntries } from '../entries/stored';

export const tapDances = {
  ...storedEntries('tapDances'),
  commands: {},
} satisfies Feature;

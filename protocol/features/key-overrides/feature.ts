import type { Feature } from '../../hub/context';
import { storedEntries } from '../entries/stored';

export const keyOverrides = {
  ...storedEntries('keyOverrides'),
  commands: {},
} satisfies Feature;

import type { Feature } from '../../hub/context';
import { storedEntries } from '../entries/stored';

export const altRepeatKeys = {
  ...storedEntries('altRepeatKeys'),
  commands: {},
} satisfies Feature;

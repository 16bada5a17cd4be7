import type { Part } from '../part';
import { actuationPart } from './actuation';
import { encodersPart } from './encoders';
import { keysPart } from './keys';
import { layoutOptionsPart } from './layout-options';
import { macrosPart } from './macros';
import { settingsPart } from './settings';

/** What a backup holds, in the order in which it is checked and written. */
export const PARTS: readonly Part[] = [
  keysPart,
  encodersPart,
  layoutOptionsPart,
  macrosPart,
  settingsPart,
  actuationPart,
];

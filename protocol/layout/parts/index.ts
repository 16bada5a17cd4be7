import type { PartFormat } from '../part-format';
import { actuationFormat } from './actuation';
import { encodersFormat } from './encoders';
import { keysFormat } from './keys';
import { layoutOptionsFormat } from './layout-options';
import { macrosFormat } from './macros';
import { settingsFormat } from './settings';

/** In the order of `PART_NAMES`. */
export const PART_FORMATS: readonly PartFormat[] = [
  keysFormat,
  encodersFormat,
  layoutOptionsFormat,
  macrosFormat,
  settingsFormat,
  actuationFormat,
];

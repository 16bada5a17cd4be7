import { ENTRY_KINDS } from '../entries';
import type { PartFormat } from '../part-format';
import { actuationFormat } from './actuation';
import { withAnalogProfiles } from './analog-profiles';
import { deviceSettingsFormat } from './device-settings';
import { encodersFormat } from './encoders';
import { entriesFormat } from './entries';
import { keyColorsFormat } from './key-colors';
import { keysFormat } from './keys';
import { layoutOptionsFormat } from './layout-options';
import { macrosFormat } from './macros';
import { namesFormat } from './names';
import { qmkSettingsFormat } from './qmk-settings';
import { settingsFormat } from './settings';

/** In the order of `PART_NAMES`. */
export const PART_FORMATS: readonly PartFormat[] = [
  keysFormat,
  encodersFormat,
  layoutOptionsFormat,
  macrosFormat,
  settingsFormat,
  withAnalogProfiles(actuationFormat),
  ...ENTRY_KINDS.map(entriesFormat),
  qmkSettingsFormat,
  keyColorsFormat,
  deviceSettingsFormat,
  namesFormat,
];

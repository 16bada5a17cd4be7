export { keycodeCategories } from './categories';
export type { KeycodeCategory, KeycodeGroup, PaletteContext } from './categories';
export { convertKeycode, decodeKeycode, encodeKeycode, formatKeycode } from './codec';
export { DANCE_ACTIONS, describeKeycode } from './describe';
export type { Description, KeycodeContext, KeycodeInfo, Legend } from './describe';
export { formatForStorage, formatForVia, parseStored } from './file-spelling';
export type { Modifier } from './modifiers';
export { isMacroKeycode } from './names';
export {
  NEWEST_KEYCODE_VERSION,
  NUMBERINGS,
  numberingForProtocol,
  OLD_VIAL_NUMBERING,
} from './numbering';
export type { Numbering } from './numbering';
export { parseKeycode, parseTyped } from './parse';
export { KC_NO, KC_TRNS } from './parts';
export type { KeycodeKind, KeycodeParts, LayerAction } from './parts';

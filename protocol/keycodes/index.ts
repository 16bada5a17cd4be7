// To add a key, add a line to a table in `tables/`, and its description to each language's
// `keycodes.json`. To add a form, add its parts to `parts.ts`, its range to `ranges.ts` and an entry
// to the table in `forms.ts`. The compiler then points to what else needs it.
//
// In each numbering, every value prints as text that parses back to it, except for the second set
// of `TO` keys in old Vial firmware. A key gets VIA's name where VIA reads that name to the same
// number, and otherwise QMK's short name. A number with neither a name nor a form is hex.
export {
  hasAlphabet,
  isBlank,
  isLetter,
  isModifier,
  KC_A,
  macModifierNamed,
  macNamesOf,
  modifierOf,
  withoutHold,
} from './basic-keys';
export { keycodeCategories } from './categories';
export type { KeycodeCategory, KeycodeGroup, PaletteContext } from './categories';
export {
  convertKeycode,
  decodeKeycode,
  encodeIfItFits,
  encodeKeycode,
  formatKeycode,
} from './codec';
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

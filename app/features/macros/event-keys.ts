import type { Numbering } from '../../../protocol/keycodes';
import { parseIfValid } from '../../../protocol/keycodes/parse';

/** Where a browser's name for a key does not turn into QMK's by rule. */
const NAMES: Readonly<Record<string, string>> = {
  Backquote: 'GRV',
  Period: 'DOT',
  ContextMenu: 'APP',
  IntlBackslash: 'NUBS',
  IntlRo: 'INT1',
  KanaMode: 'INT2',
  IntlYen: 'INT3',
  Convert: 'INT4',
  NonConvert: 'INT5',
  NumpadAdd: 'PPLS',
  NumpadSubtract: 'PMNS',
  NumpadMultiply: 'PAST',
  NumpadDivide: 'PSLS',
  NumpadDecimal: 'PDOT',
  AudioVolumeMute: 'MUTE',
  AudioVolumeUp: 'VOLU',
  AudioVolumeDown: 'VOLD',
  VolumeMute: 'MUTE',
  VolumeUp: 'VOLU',
  VolumeDown: 'VOLD',
  MediaTrackNext: 'MNXT',
  MediaTrackPrevious: 'MPRV',
  LaunchMail: 'MAIL',
  LaunchApp1: 'MYCM',
  LaunchApp2: 'CALC',
  Eject: 'EJCT',
  Sleep: 'SLEP',
  WakeUp: 'WAKE',
};

/** The keycode of a `KeyboardEvent.code`, which names a key's place whatever the layout. */
export function keycodeOfEvent(code: string, numbering: Numbering): number | undefined {
  const byRule = code
    .replace(/^(Key|Digit|Arrow)/, '')
    .replace(/^Numpad/, 'KP_')
    .replace(/^Browser/, 'WWW_')
    .replace(/^(\w+)(Left|Right)$/, '$2_$1')
    .replace('Control', 'Ctrl')
    .replace(/Meta|OS/, 'Gui')
    .replace(/([a-z])([A-Z])/g, '$1_$2');
  return parseIfValid(`KC_${NAMES[code] ?? byRule}`, numbering);
}

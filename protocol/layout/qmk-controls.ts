// A control is what an owner sets: one number, or one switch. Some settings store several switches.
import { listSettings, QMK_SETTINGS, type QmkSettingName, type QmkSettings } from './qmk-settings';

/** From bit 0 up. */
const SWITCHES = {
  graveEscapeSwitches: ['escapeWithAlt', 'escapeWithCtrl', 'escapeWithGui', 'escapeWithShift'],
  autoShiftSwitches: [
    'autoShift',
    'autoShiftWithModifiers',
    'autoShiftSkipsSymbols',
    'autoShiftSkipsDigits',
    'autoShiftSkipsLetters',
    'autoShiftRepeats',
    'autoShiftRepeatsAfterTapOnly',
  ],
  tapHoldSwitches: ['permissiveHold', 'ignoreModTapInterrupt', 'forceHold', 'retroTapping'],
  magicSwitches: [
    'swapCapsCtrl',
    'capsIsCtrl',
    'swapLeftAltGui',
    'swapRightAltGui',
    'noGui',
    'swapGraveEscape',
    'swapBackslashBackspace',
    'nkro',
    'swapLeftCtrlGui',
    'swapRightCtrlGui',
  ],
} as const;

type SwitchField = keyof typeof SWITCHES;

export type ControlName =
  Exclude<QmkSettingName, SwitchField> | (typeof SWITCHES)[SwitchField][number];

export interface Control {
  readonly name: ControlName;
  readonly storedIn: QmkSettingName;
  readonly isSwitch: boolean;
  /** Absent where it has the setting to itself. */
  readonly bit?: number;
}

const isSwitchField = (name: QmkSettingName): name is SwitchField => name in SWITCHES;

export function controlsIn(storedIn: QmkSettingName): Control[] {
  return isSwitchField(storedIn)
    ? SWITCHES[storedIn].map((name, bit) => ({ name, storedIn, isSwitch: true, bit }))
    : [{ name: storedIn, storedIn, isSwitch: QMK_SETTINGS[storedIn].unit === 'switch' }];
}

/** The controls of a keyboard with these settings. A switch with a setting of its own goes by that. */
export const controlsOf = (settings: QmkSettings): Control[] =>
  listSettings(settings)
    .flatMap(([name]) => controlsIn(name))
    .filter(({ name, bit }) => bit === undefined || !(name in settings));

/** A control's value, from that of the setting that stores it. */
export const valueIn = ({ bit }: Control, stored: number): number =>
  bit === undefined ? stored : (stored >>> bit) & 1;

/** The setting's value with this control changed, and its other bits kept. */
export const withValue = (control: Control, stored: number, value: number): number =>
  stored + (value - valueIn(control, stored)) * 2 ** (control.bit ?? 0);

/** What is left of a setting without its controls: the bits that other firmware has added. */
export const unnamedBits = (name: QmkSettingName, stored: number): number =>
  controlsIn(name).reduce((rest, control) => withValue(control, rest, 0), stored);

export type ControlValues = Partial<Record<ControlName, number>>;

export const controlValues = (settings: QmkSettings): ControlValues =>
  Object.fromEntries(
    controlsOf(settings).map((each) => [each.name, valueIn(each, settings[each.storedIn] ?? 0)]),
  );

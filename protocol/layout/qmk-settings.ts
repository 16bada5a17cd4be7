/** One of QMK's timings or switches that firmware lets its owner change. */
export interface QmkSetting {
  /** Its number on a Vial keyboard and in Vial's files. */
  readonly id: number;
  readonly bytes: number;
  /** The most that can be chosen. The least is 0. Firmware checks neither. */
  readonly max: number;
  /** The most that a file may hold, since Vial's program or other firmware can leave more than `max`. */
  readonly fileMax: number;
  /** `bits` is several switches in one number. */
  readonly unit: 'ms' | 'taps' | 'pixels' | 'times' | 'steps' | 'switch' | 'bits';
  /** Two bytes are stored, and only the low one takes effect. */
  readonly wraps?: true;
}

type Unit = QmkSetting['unit'];

const BYTE = 255;

const amount = (id: number, bytes: number, max: number, unit: Unit): QmkSetting => ({
  id,
  bytes,
  max,
  fileMax: max,
  unit,
});
const ms = (id: number, max: number): QmkSetting => amount(id, 2, max, 'ms');
const onOff = (id: number): QmkSetting => amount(id, 1, 1, 'switch');
const bits = (id: number, bytes: number, max: number): QmkSetting => amount(id, bytes, max, 'bits');
const lowByte = (id: number, fileMax: number, unit: Unit): QmkSetting => ({
  ...amount(id, 2, BYTE, unit),
  fileMax,
  wraps: true,
});

export const QMK_SETTINGS = {
  graveEscapeSwitches: bits(1, 1, BYTE),
  comboTerm: ms(2, 10_000),
  autoShiftSwitches: bits(3, 1, BYTE),
  autoShiftTimeout: ms(4, 1000),
  oneShotTapsToLock: amount(5, 1, 50, 'taps'),
  oneShotTimeout: ms(6, 60_000),
  tappingTerm: ms(7, 10_000),
  tapHoldSwitches: bits(8, 1, BYTE),
  pointerDelay: ms(9, 10_000),
  pointerInterval: lowByte(10, 10_000, 'ms'),
  pointerStep: amount(11, 2, 1000, 'pixels'),
  pointerTopSpeed: lowByte(12, 1000, 'times'),
  pointerTimeToTop: lowByte(13, 1000, 'steps'),
  wheelDelay: ms(14, 10_000),
  wheelInterval: lowByte(15, 10_000, 'ms'),
  wheelTopSpeed: lowByte(16, 1000, 'times'),
  wheelTimeToTop: lowByte(17, 1000, 'steps'),
  tapLength: ms(18, 1000),
  capsLockTapLength: ms(19, 1000),
  tapsToToggleLayer: amount(20, 1, 100, 'taps'),
  magicSwitches: bits(21, 4, 0x3ff),
  permissiveHold: onOff(22),
  holdOnOtherKeyPress: onOff(23),
  retroTapping: onOff(24),
  quickTapTerm: ms(25, 10_000),
  chordalHold: onOff(26),
  flowTapTerm: ms(27, 10_000),
} as const;

export type QmkSettingName = keyof typeof QMK_SETTINGS;

/** Only those that the keyboard has. */
export type QmkSettings = Readonly<Partial<Record<QmkSettingName, number>>>;

export const QMK_SETTING_NAMES = Object.keys(QMK_SETTINGS) as QmkSettingName[];

export const settingWithId = (id: number): QmkSettingName | undefined =>
  QMK_SETTING_NAMES.find((name) => QMK_SETTINGS[name].id === id);

/** The settings that `settings` has, with their values, in the order of their ids. */
export const listSettings = (settings: QmkSettings): [QmkSettingName, number][] =>
  QMK_SETTING_NAMES.flatMap((name) => {
    const value = settings[name];
    return value === undefined ? [] : [[name, value]];
  });

/** The value by which the firmware acts. */
export const effectOf = (name: QmkSettingName, value: number): number =>
  QMK_SETTINGS[name].wraps ? value & BYTE : value;

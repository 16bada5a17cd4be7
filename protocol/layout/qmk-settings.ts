/** One of QMK's timings or switches that firmware lets its owner change. */
export interface QmkSetting {
  /** Its number on a Vial keyboard and in Vial's files. */
  readonly id: number;
  readonly bytes: number;
  /** The least is 0. Firmware checks neither. */
  readonly max: number;
  /** `bits` is several switches in one number. */
  readonly unit: 'ms' | 'count' | 'switch' | 'bits';
}

const ms = (id: number, max: number): QmkSetting => ({ id, bytes: 2, max, unit: 'ms' });
const count = (id: number, bytes: number, max: number): QmkSetting => ({
  id,
  bytes,
  max,
  unit: 'count',
});
const onOff = (id: number): QmkSetting => ({ id, bytes: 1, max: 1, unit: 'switch' });
const bits = (id: number, bytes: number, bitCount: number): QmkSetting => ({
  id,
  bytes,
  max: 2 ** bitCount - 1,
  unit: 'bits',
});

/** Of a two-byte setting with this maximum, only the low byte takes effect. */
const LOW_BYTE = 255;

export const QMK_SETTINGS = {
  graveEscapeSwitches: bits(1, 1, 4),
  comboTerm: ms(2, 10_000),
  autoShiftSwitches: bits(3, 1, 7),
  autoShiftTimeout: ms(4, 1000),
  oneShotTapsToLock: count(5, 1, 50),
  oneShotTimeout: ms(6, 60_000),
  tappingTerm: ms(7, 10_000),
  tapHoldSwitches: bits(8, 1, 4),
  pointerDelay: ms(9, 10_000),
  pointerInterval: ms(10, LOW_BYTE),
  pointerStep: count(11, 2, 1000),
  pointerTopSpeed: count(12, 2, LOW_BYTE),
  pointerTimeToTop: count(13, 2, LOW_BYTE),
  wheelDelay: ms(14, 10_000),
  wheelInterval: ms(15, LOW_BYTE),
  wheelTopSpeed: count(16, 2, LOW_BYTE),
  wheelTimeToTop: count(17, 2, LOW_BYTE),
  tapLength: ms(18, 1000),
  capsLockTapLength: ms(19, 1000),
  tapsToToggleLayer: count(20, 1, 100),
  magicSwitches: bits(21, 4, 10),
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

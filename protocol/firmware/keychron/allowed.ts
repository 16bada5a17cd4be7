// Which of Keychron's requests may be sent. The firmware checks little: some requests stop the
// typing or erase the keyboard, and others read or write past its memory. So this lists what is
// known to be safe, and all else is refused. `tests/faults/never-send.test.ts` runs every command
// against each generation of the virtual Keychron to show that nothing else gets out.
import type { Matrix } from '../../definitions/types';
import {
  ANALOG_VERSION,
  AnalogId,
  ColorId,
  Command,
  ENTRIES_PER_REPORT,
  PROFILE_PAGE_BYTES,
  profileBytesOf,
  SettingId,
  STATUS_AT,
} from './ids';

/** What a keyboard has said of its own sizes. Until it has, nothing that needs them is allowed. */
export interface Sizes {
  analogVersion?: number;
  profiles?: { count: number; bytes: number; dksSlots: number; socdSlots: number };
  snapClickSlots?: number;
  ledCount?: number;
}

/** It gets the bytes after the sub-command. */
type Rule = (parameters: Uint8Array, sizes: Sizes, matrix: Matrix) => boolean;
type Profiles = NonNullable<Sizes['profiles']>;
/** It gets the bytes after the profile's number. */
type ProfileRule = (parameters: Uint8Array, profiles: Profiles, matrix: Matrix) => boolean;

const DEEPEST_POINT = 39;
/** The most that a travel's six bits hold. What another program stored must be writable again. */
const LONGEST_TRAVEL = 63;
const NAME_BYTES = 28;
const KeyKind = { plain: 0, dks: 1, gamepad: 2, toggle: 3 } as const;

const always = (): boolean => true;
const within = (value: number | undefined, least: number, most: number): boolean =>
  value !== undefined && value >= least && value <= most;
const isKey = ([row, col]: Uint8Array, { rows, cols }: Matrix): boolean =>
  within(row, 0, rows - 1) && within(col, 0, cols - 1);
const isPageOf = ([first = 0, count = 0]: Uint8Array, total = 0): boolean =>
  within(count, 1, ENTRIES_PER_REPORT) && first + count <= total;
const u16At = (bytes: Uint8Array, at: number): number =>
  (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8);

const ofKnownFirmware =
  (rule: ProfileRule): Rule =>
  (parameters, { analogVersion, profiles }, matrix) =>
    analogVersion === ANALOG_VERSION &&
    profiles?.bytes === profileBytesOf(matrix.rows * matrix.cols) &&
    rule(parameters, profiles, matrix);

const inProfile = (rule: ProfileRule): Rule =>
  ofKnownFirmware(
    (parameters, profiles, matrix) =>
      within(parameters[0], 0, profiles.count - 1) &&
      rule(parameters.subarray(1), profiles, matrix),
  );

const areTravels: ProfileRule = ([mode, point, press, release, isGlobal, ...mask], _, matrix) => {
  // Zero makes a key inherit. The global record has nothing to inherit from.
  const least = isGlobal ? 1 : 0;
  const namesKey = (at: number, bit: number): boolean =>
    Math.floor(at / 3) < matrix.rows && (at % 3) * 8 + bit < matrix.cols;
  return (
    within(isGlobal, 0, 1) &&
    within(mode, least, 2) &&
    within(point, least, DEEPEST_POINT) &&
    [press, release].every((travel) => within(travel, least, LONGEST_TRAVEL)) &&
    mask.every((byte, at) => byte === 0 || namesKey(at, Math.floor(Math.log2(byte))))
  );
};

const isKeyKind: ProfileRule = (parameters, { dksSlots }, matrix) => {
  const [kind, , , slot] = parameters;
  if (!within(kind, KeyKind.plain, KeyKind.toggle)) return false;
  if (!isKey(parameters.subarray(1), matrix)) return false;
  if (kind !== KeyKind.dks) return true;
  const travels = parameters.subarray(4, 8);
  return within(slot, 0, dksSlots - 1) && travels.every((travel) => travel <= LONGEST_TRAVEL);
};

const isSocd: ProfileRule = (parameters, { socdSlots }, matrix) =>
  isKey(parameters, matrix) &&
  isKey(parameters.subarray(2), matrix) &&
  within(parameters[4], 0, socdSlots - 1) &&
  within(parameters[5], 0, 6);

const ANALOG_RULES: Readonly<Record<number, Rule>> = {
  [AnalogId.getVersion]: always,
  [AnalogId.getProfiles]: always,
  [AnalogId.selectProfile]: inProfile(always),
  [AnalogId.readProfile]: inProfile(
    (parameters, { bytes }) =>
      u16At(parameters, 0) < bytes && within(parameters[2], 1, PROFILE_PAGE_BYTES),
  ),
  [AnalogId.setName]: inProfile(([length]) => within(length, 0, NAME_BYTES)),
  [AnalogId.setTravels]: inProfile(areTravels),
  [AnalogId.setKeyKind]: inProfile(isKeyKind),
  [AnalogId.setSocd]: inProfile(isSocd),
  [AnalogId.resetProfile]: inProfile(always),
  [AnalogId.saveProfile]: inProfile(always),
  [AnalogId.getTravel]: ofKnownFirmware((key, _, matrix) => isKey(key, matrix)),
  [AnalogId.getCalibrationState]: ofKnownFirmware(always),
  [AnalogId.getCalibration]: ofKnownFirmware((key, _, matrix) => isKey(key, matrix)),
};

const SETTING_RULES: Readonly<Record<number, Rule>> = {
  [SettingId.getFeatures]: always,
  [SettingId.getDebounce]: always,
  [SettingId.setDebounce]: ([method]) => within(method, 0, 6),
  [SettingId.getSnapClickCount]: always,
  [SettingId.getSnapClick]: (page, { snapClickSlots }) => isPageOf(page, snapClickSlots),
  [SettingId.setSnapClick]: (page, { snapClickSlots }) => isPageOf(page, snapClickSlots),
  [SettingId.saveSnapClick]: always,
  [SettingId.getTimeouts]: always,
  [SettingId.setTimeouts]: (seconds) => u16At(seconds, 0) >= 5 && u16At(seconds, 2) >= 60,
  [SettingId.getReportRate]: always,
  [SettingId.setReportRate]: ([halvings]) => within(halvings, 0, 6),
};

const COLOR_RULES: Readonly<Record<number, Rule>> = {
  [ColorId.save]: always,
  [ColorId.getLedCount]: always,
  [ColorId.getLedsOfRow]: ([row], _, { rows }) => within(row, 0, rows - 1),
  [ColorId.getAnimation]: always,
  [ColorId.setAnimation]: ([animation]) => within(animation, 0, 4),
  [ColorId.getColors]: (page, { ledCount }) => isPageOf(page, ledCount),
  [ColorId.setColors]: (page, { ledCount }) => isPageOf(page, ledCount),
};

const RULES: Readonly<Record<number, Readonly<Record<number, Rule>>>> = {
  [Command.settings]: SETTING_RULES,
  [Command.colors]: COLOR_RULES,
  [Command.analog]: ANALOG_RULES,
};

/** `report` is whole, and begins with one of Keychron's command ids. */
export function isAllowed(report: Uint8Array, sizes: Sizes, matrix: Matrix): boolean {
  const [command = 0, sub = 0] = report;
  if (within(command, Command.getProtocolVersion, Command.getDefaultLayer)) return true;
  return RULES[command]?.[sub]?.(report.subarray(2), sizes, matrix) ?? false;
}

/** The sizes that a reply tells, if any. */
export function sizesIn(reply: Uint8Array): Sizes {
  const [command, sub, first = 0, second = 0, , , dksSlots = 0, socdSlots = 0] = reply;
  if (command === Command.analog && sub === AnalogId.getVersion) return { analogVersion: first };
  if (command === Command.analog && sub === AnalogId.getProfiles) {
    return { profiles: { count: second, bytes: u16At(reply, 4), dksSlots, socdSlots } };
  }
  if (reply[STATUS_AT] !== 0) return {};
  if (command === Command.colors && sub === ColorId.getLedCount) return { ledCount: second };
  const isSlotCount = command === Command.settings && sub === SettingId.getSnapClickCount;
  return isSlotCount ? { snapClickSlots: second } : {};
}

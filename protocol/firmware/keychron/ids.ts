/** Keychron and Lemokey. No other maker's keyboard is sent any of these requests. */
export const VENDOR_IDS: readonly number[] = [0x3434, 0x362d];

export const Command = {
  getProtocolVersion: 0xa0,
  getFirmwareVersion: 0xa1,
  getFeatures: 0xa2,
  getDefaultLayer: 0xa3,
  settings: 0xa7,
  colors: 0xa8,
  analog: 0xa9,
} as const;

/** The last of Keychron's ids is its factory test, which erases some boards. */
const LAST_COMMAND = 0xab;

export const isKeychronCommand = (id: number | undefined): boolean =>
  id !== undefined && id >= Command.getProtocolVersion && id <= LAST_COMMAND;

/** What the reply to `getFeatures` can announce, from the lowest bit up. */
export const FEATURES = [
  'defaultLayer',
  'bluetooth',
  'radio',
  'analog',
  'news',
  'debounce',
  'snapClick',
  'colors',
] as const;

export type Feature = (typeof FEATURES)[number];

/** After `Command.settings`. */
export const SettingId = {
  getFeatures: 0x01,
  getDebounce: 0x05,
  setDebounce: 0x06,
  getSnapClickCount: 0x07,
  getSnapClick: 0x08,
  setSnapClick: 0x09,
  saveSnapClick: 0x0a,
  getTimeouts: 0x0b,
  setTimeouts: 0x0c,
  getReportRate: 0x0d,
  setReportRate: 0x0e,
  /** News only: the keyboard has been put back to its factory state. */
  wasReset: 0x11,
} as const;

/** After `Command.colors`. */
export const ColorId = {
  save: 0x02,
  getLedCount: 0x05,
  getLedsOfRow: 0x06,
  getAnimation: 0x07,
  setAnimation: 0x08,
  getColors: 0x09,
  setColors: 0x0a,
} as const;

/** After `Command.analog`. Calibration and the gamepad's curve and mode are left out on purpose. */
export const AnalogId = {
  getVersion: 0x01,
  getProfiles: 0x10,
  selectProfile: 0x11,
  readProfile: 0x12,
  setName: 0x13,
  setTravels: 0x14,
  setKeyKind: 0x15,
  setSocd: 0x16,
  resetProfile: 0x1e,
  saveProfile: 0x1f,
  getTravel: 0x30,
  getCalibrationState: 0x41,
  getCalibration: 0x42,
} as const;

/** The only analog version whose bytes are known. */
export const ANALOG_VERSION = 4;

/** The size of one analog profile in that version. */
export const profileBytesOf = (keyCount: number): number => 4 * keyCount + 476;

/** The most that one `readProfile` may ask for. Firmware does not check it. */
export const PROFILE_PAGE_BYTES = 26;

/** The most colours, or snap click pairs, in one report. */
export const ENTRIES_PER_REPORT = 9;

/** The byte of a reply that is 0 for done and 1 for refused. It replaces an argument. */
export const STATUS_AT = 2;

/** Starts each of Vial's own requests. */
export const VIAL_PREFIX = 0xfe;

/** What Vial firmware reports as its VIA protocol, whatever its age. */
export const VIA_PROTOCOL = 9;

export const VialCommand = {
  getIdentity: 0x00,
  getDefinitionSize: 0x01,
  getDefinitionPage: 0x02,
  getEncoder: 0x03,
  setEncoder: 0x04,
  getLockState: 0x05,
  startUnlocking: 0x06,
  pollUnlocking: 0x07,
  lock: 0x08,
  listSettings: 0x09,
  getSetting: 0x0a,
  setSetting: 0x0b,
  entries: 0x0d,
} as const;

/** The versions of Vial's own protocol from which the firmware has each thing. */
export const VialProtocol = {
  switchMatrix: 3,
  /** Keycodes are numbered as under VIA protocol 12, and before as under 9. */
  renumbered: 6,
  newest: 6,
} as const;

/** The protocol versions from which the firmware has each thing. */
export const Protocol = {
  oldest: 7,
  buffers: 8,
  switchMatrix: 9,
  encoders: 10,
  v3: 11,
  pagedMatrix: 12,
  keycodeVersion: 13,
  newest: 13,
} as const;

export const CommandId = {
  getProtocolVersion: 0x01,
  getKeyboardValue: 0x02,
  setKeyboardValue: 0x03,
  getKeycode: 0x04,
  setKeycode: 0x05,
  resetKeymap: 0x06,
  setCustomValue: 0x07,
  getCustomValue: 0x08,
  saveCustomValues: 0x09,
  resetEeprom: 0x0a,
  jumpToBootloader: 0x0b,
  getMacroCount: 0x0c,
  getMacroBufferSize: 0x0d,
  getMacroBuffer: 0x0e,
  setMacroBuffer: 0x0f,
  resetMacros: 0x10,
  getLayerCount: 0x11,
  getKeymapBuffer: 0x12,
  setKeymapBuffer: 0x13,
  getEncoder: 0x14,
  setEncoder: 0x15,
} as const;

/** Replaces the command id in the reply to a request that the firmware does not know. */
export const UNHANDLED = 0xff;

export const KeyboardValueId = {
  uptime: 0x01,
  layoutOptions: 0x02,
  switchMatrix: 0x03,
  firmwareVersion: 0x04,
  deviceIndication: 0x05,
  keycodeVersion: 0x06,
} as const;

/** The most that one buffer request may carry. Firmware does not check it. */
export const CHUNK_BYTES = 28;

import type { Board } from '../board';
import type { Eeprom, Region } from '../eeprom';
import type { Part } from './part';

export const GET_VALUE = 0x02;
const GET_PROTOCOL = 0x01;
const SET_VALUE = 0x03;

const UPTIME = 0x01;
const LAYOUT_OPTIONS = 0x02;
const FIRMWARE_VERSION = 0x04;
const DEVICE_INDICATION = 0x05;
const KEYCODE_VERSION = 0x06;

export class KeyboardValues implements Part {
  private readonly startedMs = Date.now();
  private readonly options: Region;

  constructor(
    private readonly board: Board,
    eeprom: Eeprom,
  ) {
    this.options = eeprom.claim(board.layoutOptionBytes);
  }

  layoutOptions(): number {
    let value = 0;
    for (let at = 0; at < this.options.size; at++) value = value * 256 + this.options.read(at);
    return value;
  }

  handle(report: DataView): boolean {
    switch (report.getUint8(0)) {
      case GET_PROTOCOL:
        report.setUint16(1, this.board.protocol);
        return true;
      case GET_VALUE: {
        const value = this.get(report.getUint8(1));
        if (value !== undefined) report.setUint32(2, value);
        return value !== undefined;
      }
      case SET_VALUE:
        return this.set(report.getUint8(1), report.getUint32(2));
      default:
        return false;
    }
  }

  private get(id: number): number | undefined {
    const { protocol, firmwareVersion, keycodeVersion } = this.board;
    if (id === UPTIME) return Date.now() - this.startedMs;
    if (id === LAYOUT_OPTIONS) return this.layoutOptions();
    if (id === FIRMWARE_VERSION && protocol >= 11) return firmwareVersion;
    if (id === KEYCODE_VERSION && protocol >= 13) return keycodeVersion;
    return undefined;
  }

  private set(id: number, value: number): boolean {
    if (id !== LAYOUT_OPTIONS) return id === DEVICE_INDICATION && this.board.protocol >= 11;
    const last = this.options.size - 1;
    for (let at = 0; at <= last; at++) this.options.write(at, value >>> (8 * (last - at)));
    return true;
  }
}

import type { Board } from '../board';
import { GET_VALUE } from './keyboard-values';
import { SET_KEYCODE, SET_KEYMAP_BUFFER } from './keymap';
import { SET_MACRO_BUFFER } from './macros';
import type { Part } from './part';
import { SWITCH_MATRIX } from './switch-matrix';

const VIAL_PREFIX = 0xfe;
const GET_KEYBOARD_ID = 0x00;
const KEYBOARD_ID = 0x4b_65_79_77_72_69_67_68n;

/** Stands in front of the other parts, because its lock decides what reaches them. */
export class Vial implements Part {
  constructor(
    private readonly vial: NonNullable<Board['vial']>,
    private readonly keymap: Part,
  ) {}

  handle(report: DataView): boolean {
    if (report.getUint8(0) !== VIAL_PREFIX) return this.vial.locked === true && this.guard(report);
    if (report.getUint8(1) === GET_KEYBOARD_ID) {
      new Uint8Array(report.buffer).fill(0);
      report.setUint32(0, this.vial.protocol, true);
      report.setBigUint64(4, KEYBOARD_ID);
    }
    return true;
  }

  private guard(report: DataView): boolean {
    switch (report.getUint8(0)) {
      case SET_KEYCODE:
      case SET_KEYMAP_BUFFER:
        return this.keymap.handle(this.withoutBootKeys(report));
      case SET_MACRO_BUFFER:
        return true;
      case GET_VALUE:
        return report.getUint8(1) === SWITCH_MATRIX;
      default:
        return false;
    }
  }

  /**
   * This returns a copy, so that the reply still echoes the request and only a read shows the
   * change.
   */
  private withoutBootKeys(report: DataView): DataView {
    const bootKeycode = this.vial.protocol >= 6 ? 0x7c00 : 0x5c00;
    const copy = new DataView(report.buffer.slice(0));
    const misaligned = report.getUint8(0) === SET_KEYMAP_BUFFER ? report.getUint16(1) % 2 : 0;
    for (let at = 4 + misaligned; at + 1 < copy.byteLength; at += 2) {
      if (copy.getUint16(at) === bootKeycode) copy.setUint16(at, 0);
    }
    return copy;
  }
}

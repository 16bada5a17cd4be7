import type { Board } from '../board';
import { GET_VALUE } from './keyboard-values';
import type { Part } from './part';

export const SWITCH_MATRIX = 0x03;
const ROOM_BYTES = 28;

export class SwitchMatrix implements Part {
  private readonly closed = new Set<string>();
  private readonly rowBytes: number;

  constructor(private readonly board: Board) {
    this.rowBytes = Math.ceil(board.cols / 8);
  }

  set(row: number, col: number, closed: boolean): void {
    if (closed) this.closed.add(`${row},${col}`);
    else this.closed.delete(`${row},${col}`);
  }

  isClosed(row: number, col: number): boolean {
    return this.closed.has(`${row},${col}`);
  }

  handle(report: DataView): boolean {
    const { protocol, vial, rows, cols } = this.board;
    const hasTester = vial ? vial.protocol >= 3 : protocol >= 9;
    if (!hasTester || report.getUint8(0) !== GET_VALUE || report.getUint8(1) !== SWITCH_MATRIX) {
      return false;
    }
    if (protocol >= 12) {
      const first = report.getUint8(2);
      this.fill(report, 3, first, Math.min(rows, first + Math.floor(ROOM_BYTES / this.rowBytes)));
    } else {
      // When firmware before protocol 11 checks that the matrix fits a report, it counts one byte
      // too many for each row whose columns fill whole bytes.
      const reckonedBytes = protocol === 11 ? this.rowBytes : Math.floor(cols / 8) + 1;
      if (reckonedBytes * rows <= ROOM_BYTES) this.fill(report, 2, 0, rows);
    }
    return true;
  }

  private fill(report: DataView, start: number, firstRow: number, endRow: number): void {
    let at = start;
    for (let row = firstRow; row < endRow; row++) {
      for (let byte = this.rowBytes - 1; byte >= 0; byte--) {
        report.setUint8(at++, this.board.hidesMatrix ? 0 : this.eightSwitches(row, byte * 8));
      }
    }
  }

  private eightSwitches(row: number, firstCol: number): number {
    let bits = 0;
    for (let bit = 0; bit < 8; bit++) {
      if (this.isClosed(row, firstCol + bit)) bits |= 1 << bit;
    }
    return bits;
  }
}

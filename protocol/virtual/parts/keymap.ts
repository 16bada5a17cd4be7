import type { Board } from '../board';
import { type Eeprom, readWord, type Region, writeWord } from '../eeprom';
import { type Part, readBuffer, writeBuffer } from './part';

export const SET_KEYCODE = 0x05;
export const GET_KEYMAP_BUFFER = 0x12;
export const SET_KEYMAP_BUFFER = 0x13;
const GET_KEYCODE = 0x04;
const GET_LAYER_COUNT = 0x11;

export class Keymap implements Part {
  readonly region: Region;

  constructor(
    private readonly board: Board,
    eeprom: Eeprom,
  ) {
    this.region = eeprom.claim(board.layers * board.rows * board.cols * 2);
  }

  keycodeAt(layer: number, row: number, col: number): number {
    const offset = this.offsetOf(layer, row, col);
    return offset === undefined ? 0 : readWord(this.region, offset);
  }

  resetKeymap(): void {
    const keys = this.board.rows * this.board.cols;
    for (let index = 0; index < this.board.layers * keys; index++) {
      const keycode = this.board.factoryKeymap[Math.floor(index / keys)]?.[index % keys];
      writeWord(this.region, index * 2, keycode ?? 0);
    }
  }

  handle(report: DataView): boolean {
    const position = [report.getUint8(1), report.getUint8(2), report.getUint8(3)] as const;
    switch (report.getUint8(0)) {
      case GET_KEYCODE:
        report.setUint16(4, this.keycodeAt(...position));
        return true;
      case SET_KEYCODE: {
        const offset = this.offsetOf(...position);
        if (offset !== undefined) writeWord(this.region, offset, report.getUint16(4));
        return true;
      }
      default:
        return this.board.protocol >= 8 && this.handleBuffer(report);
    }
  }

  private handleBuffer(report: DataView): boolean {
    switch (report.getUint8(0)) {
      case GET_LAYER_COUNT:
        report.setUint8(1, this.board.layers);
        return true;
      case GET_KEYMAP_BUFFER:
        readBuffer(report, this.region);
        return true;
      case SET_KEYMAP_BUFFER:
        writeBuffer(report, this.region);
        return true;
      default:
        return false;
    }
  }

  /** Old firmware does not check bounds, so a bad position lands on other data. */
  private offsetOf(layer: number, row: number, col: number): number | undefined {
    const { protocol, vial, layers, rows, cols } = this.board;
    const checksBounds = vial ? vial.protocol >= 5 : protocol >= 11;
    if (checksBounds && (layer >= layers || row >= rows || col >= cols)) return undefined;
    return ((layer * rows + row) * cols + col) * 2;
  }
}

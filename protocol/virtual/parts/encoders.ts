import type { Board } from '../board';
import { type Eeprom, readWord, type Region, writeWord } from '../eeprom';
import type { Part } from './part';

const GET_ENCODER = 0x14;
const SET_ENCODER = 0x15;
const TRANSPARENT = 1;

export class Encoders implements Part {
  private readonly count: number;
  private readonly region: Region;

  constructor(
    private readonly board: Board,
    eeprom: Eeprom,
  ) {
    this.count = board.encoderMap ? board.encoders : 0;
    this.region = eeprom.claim(board.layers * this.count * 4);
  }

  keycodeAt(layer: number, index: number, clockwise: boolean): number {
    const offset = this.offsetOf(layer, index, clockwise);
    return offset === undefined ? 0 : readWord(this.region, offset);
  }

  resetKeymap(): void {
    const { vial } = this.board;
    const fresh = vial && vial.protocol <= 4 ? TRANSPARENT : 0;
    for (let layer = 0; layer < this.board.layers; layer++) {
      for (let index = 0; index < this.count; index++) {
        const [left = fresh, right = fresh] = this.board.factoryEncoders[index]?.[layer] ?? [];
        this.set(layer, index, false, left);
        this.set(layer, index, true, right);
      }
    }
  }

  handle(report: DataView): boolean {
    if (!this.board.encoderMap || this.board.vial) return false;
    const turn = [report.getUint8(1), report.getUint8(2), report.getUint8(3) !== 0] as const;
    switch (report.getUint8(0)) {
      case GET_ENCODER:
        report.setUint16(4, this.keycodeAt(...turn));
        return true;
      case SET_ENCODER:
        this.set(...turn, report.getUint16(4));
        return true;
      default:
        return false;
    }
  }

  set(layer: number, index: number, clockwise: boolean, keycode: number): void {
    const offset = this.offsetOf(layer, index, clockwise);
    if (offset !== undefined) writeWord(this.region, offset, keycode);
  }

  private offsetOf(layer: number, index: number, clockwise: boolean): number | undefined {
    if (layer >= this.board.layers || index >= this.count) return undefined;
    return (layer * this.count + index) * 4 + (clockwise ? 0 : 2);
  }
}

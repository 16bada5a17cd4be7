import type { Board } from '../board';
import type { Eeprom, Region } from '../eeprom';
import { factoryBuffer } from './factory-macros';
import { type MacroStyle, playMacro } from './macro-player';
import { type Part, readBuffer, writeBuffer } from './part';

export const SET_MACRO_BUFFER = 0x0f;
const GET_MACRO_COUNT = 0x0c;
const GET_MACRO_BUFFER_SIZE = 0x0d;
const GET_MACRO_BUFFER = 0x0e;
const RESET_MACROS = 0x10;

function styleOf({ protocol, vial }: Board): MacroStyle {
  if (vial) return vial.protocol >= 5 ? 'vial-wide' : vial.protocol >= 2 ? 'vial' : 'plain';
  return protocol >= 11 ? 'prefixed' : 'plain';
}

export class Macros implements Part {
  private readonly region: Region;
  private readonly style: MacroStyle;

  constructor(
    private readonly board: Board,
    eeprom: Eeprom,
  ) {
    this.region = eeprom.claim(board.protocol >= 8 ? board.macroBufferSize : 0);
    this.style = styleOf(board);
    const factory = factoryBuffer(board.factoryMacros.slice(0, board.macroCount), this.style);
    if (factory.length > this.region.size) return;
    factory.forEach((byte, offset) => this.region.write(offset, byte));
  }

  buffer(): Uint8Array {
    return Uint8Array.from({ length: this.region.size }, (_, offset) => this.region.read(offset));
  }

  /** A last byte other than zero marks a write in progress, and then nothing plays. */
  play(index: number): string[] {
    const buffer = this.buffer();
    if (index >= this.board.macroCount || buffer.at(-1) !== 0) return [];
    let start = 0;
    for (let skipped = 0; skipped < index; skipped++) {
      start = buffer.indexOf(0, start) + 1;
      if (start === buffer.length) return [];
    }
    return playMacro(buffer.subarray(start, buffer.indexOf(0, start)), this.style);
  }

  handle(report: DataView): boolean {
    if (this.board.protocol < 8) return false;
    switch (report.getUint8(0)) {
      case GET_MACRO_COUNT:
        report.setUint8(1, this.board.macroCount);
        return true;
      case GET_MACRO_BUFFER_SIZE:
        report.setUint16(1, this.region.size);
        return true;
      case GET_MACRO_BUFFER:
        readBuffer(report, this.region);
        return true;
      case SET_MACRO_BUFFER:
        writeBuffer(report, this.region);
        return true;
      case RESET_MACROS:
        for (let offset = 0; offset < this.region.size; offset++) this.region.write(offset, 0);
        return true;
      default:
        return false;
    }
  }
}

import type { Board } from '../board';
import { type Eeprom, readWord, type Region, writeWord } from '../eeprom';
import type { Part } from './part';

const GET_VALUE = 0x02;
const SET_VALUE = 0x03;

const ENABLED_MODES = 0x80;
const DEFAULT_OLED_MODE = 0x81;
const CUSTOM_ENCODER = 0x82;
const CURRENT_OLED_MODE = 0x83;

const ENCODERS = 3;
const ACTIONS = 3;
const KEYCODES_AT = 2;

/** The knob and screen of boards with the custom feature `rotary-encoder`. They need no save. */
export class EncoderModes implements Part {
  private readonly region: Region;
  private oledMode?: number;

  constructor(board: Board, eeprom: Eeprom) {
    const isBuiltIn = board.definition.definition.customFeatures?.includes('rotary-encoder');
    this.region = eeprom.claim(isBuiltIn ? KEYCODES_AT + ENCODERS * ACTIONS * 2 : 0);
    if (isBuiltIn) this.region.write(0, 0b11111);
  }

  powerOff(): void {
    this.oledMode = undefined;
  }

  handle(report: DataView): boolean {
    const command = report.getUint8(0);
    if (this.region.size === 0 || (command !== GET_VALUE && command !== SET_VALUE)) return false;
    const id = report.getUint8(1);
    const isRead = command === GET_VALUE;
    if (id === CUSTOM_ENCODER) return this.keycodes(report, isRead);
    if (id === CURRENT_OLED_MODE) {
      if (isRead) report.setUint8(2, this.oledMode ?? this.region.read(1));
      else this.oledMode = report.getUint8(2);
      return true;
    }
    if (id !== ENABLED_MODES && id !== DEFAULT_OLED_MODE) return false;
    // The screen keeps the mode that it started with.
    this.oledMode ??= this.region.read(1);
    if (isRead) report.setUint8(2, this.region.read(id - ENABLED_MODES));
    else this.region.write(id - ENABLED_MODES, report.getUint8(2));
    return true;
  }

  private keycodes(report: DataView, isRead: boolean): boolean {
    const [encoder, action] = [report.getUint8(2), report.getUint8(3)];
    if (encoder >= ENCODERS || action >= ACTIONS) return false;
    const at = (each: number): number => KEYCODES_AT + (encoder * ACTIONS + each) * 2;
    if (!isRead) writeWord(this.region, at(action), report.getUint16(4));
    for (let each = 0; isRead && each < ACTIONS; each++) {
      report.setUint16(3 + 2 * each, readWord(this.region, at(each)));
    }
    return true;
  }
}

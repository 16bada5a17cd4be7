import type { Board } from './board';
import type { Eeprom } from './eeprom';
import { Keychron } from './keychron/keychron';
import { Analog } from './parts/analog';
import { CustomValues } from './parts/custom-values';
import { EncoderModes } from './parts/encoder-modes';
import { Encoders } from './parts/encoders';
import { KeyboardValues } from './parts/keyboard-values';
import { Keymap } from './parts/keymap';
import { Macros } from './parts/macros';
import type { Part } from './parts/part';
import { SwitchMatrix } from './parts/switch-matrix';
import { Transfers } from './parts/transfers';
import { Vial } from './vial/vial';

const REPORT_SIZE = 32;
const RESET_KEYMAP = 0x06;
const UNHANDLED = 0xff;

/** The list of parts, and the dispatch of a request to the one that knows it. */
export class Firmware {
  readonly keymap: Keymap;
  readonly encoders: Encoders;
  readonly values: KeyboardValues;
  readonly macros: Macros;
  readonly matrix: SwitchMatrix;
  readonly customValues: CustomValues;
  readonly transfers: Transfers;
  readonly vial?: Vial;
  readonly keychron?: Keychron;
  private readonly encoderModes: EncoderModes;
  private readonly parts: readonly Part[];

  constructor(board: Board, eeprom: Eeprom) {
    // Parts claim EEPROM in this order. A new one goes last, so that saved states still load.
    this.keymap = new Keymap(board, eeprom);
    this.encoders = new Encoders(board, eeprom);
    this.values = new KeyboardValues(board, eeprom);
    this.macros = new Macros(board, eeprom);
    this.matrix = new SwitchMatrix(board);
    this.customValues = new CustomValues(board, eeprom);
    this.encoderModes = new EncoderModes(board, eeprom);
    this.transfers = new Transfers(board);
    this.vial = board.vial && new Vial(board, board.vial, eeprom, this);
    this.keychron = board.keychron && new Keychron(board, board.keychron, eeprom, this);
    this.parts = [
      this.transfers,
      ...(this.vial ? [this.vial] : []),
      ...(this.keychron ? [this.keychron] : []),
      this.keymap,
      this.encoders,
      this.values,
      this.macros,
      this.matrix,
      this.encoderModes,
      this.customValues,
      ...(board.config?.actuation ? [new Analog(board, eeprom)] : []),
    ];
    this.resetKeymap();
  }

  answer(request: Uint8Array): Uint8Array {
    const reply = new Uint8Array(REPORT_SIZE);
    reply.set(request.subarray(0, REPORT_SIZE));
    const report = new DataView(reply.buffer);
    if (this.vial?.ignores(reply)) return reply;
    if (reply[0] === RESET_KEYMAP) this.resetKeymap();
    else if (!this.parts.some((part) => part.handle(report))) reply[0] = UNHANDLED;
    return reply;
  }

  /** Forgets what was never saved. */
  powerOff(): void {
    this.transfers.powerOff();
    this.customValues.powerOff();
    this.encoderModes.powerOff();
    this.vial?.powerOff();
    this.keychron?.powerOff();
  }

  resetKeymap(): void {
    for (const part of this.parts) part.resetKeymap?.();
  }
}

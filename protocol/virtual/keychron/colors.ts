import { visibleKeys } from '../../definitions/layout';
import type { Board } from '../board';
import type { Eeprom } from '../eeprom';
import type { Answer } from './answer';
import { SavedBytes } from './saved-bytes';

const Sub = {
  version: 0x01,
  save: 0x02,
  count: 0x05,
  ledsOfRow: 0x06,
  getStyle: 0x07,
  setStyle: 0x08,
  getColors: 0x09,
  setColors: 0x0a,
} as const;

const COLOR_BYTES = 3;
const COLORS_A_REPORT = 9;
const LAST_STYLE = 4;
const NO_LED = 0xff;
const FACTORY_HUES = { first: 0x00, others: 0x2b };

/** Keychron's `A8`: a colour for each LED, and how they are animated. */
export class KeychronColors {
  /** The style, then hue, saturation and value for each LED. */
  readonly store: SavedBytes;
  /** For each LED its key, as row × columns + column. Every key but a knob has one. */
  private readonly leds: readonly number[];

  constructor(
    private readonly board: Board,
    eeprom: Eeprom,
  ) {
    const lit = visibleKeys(board.definition.definition.layouts, []).filter(
      ({ d, ei, row }) => !d && ei === undefined && row >= 0,
    );
    const keys = new Set(
      board.keychron?.litKeys ?? lit.map(({ row, col }) => row * board.cols + col),
    );
    this.leds = [...keys].sort((one, other) => one - other);
    const colors = this.leds.flatMap((_, led) => [
      led === 0 ? FACTORY_HUES.first : FACTORY_HUES.others,
      0xff,
      0xff,
    ]);
    this.store = new SavedBytes(eeprom, Uint8Array.of(0, ...colors));
  }

  /** Hue, saturation and value; undefined for a key without an LED. */
  colorAt(row: number, col: number, when: 'live' | 'saved' = 'live'): number[] | undefined {
    const led = this.ledAt(row, col);
    return led === NO_LED ? undefined : [...colorsIn(this.store[when], led, 1)];
  }

  answer(report: Uint8Array): Answer {
    const [, sub, first = 0, count = 0] = report;
    const { live } = this.store;
    switch (sub) {
      case Sub.version:
        report[3] = 1;
        return 'done';
      case Sub.save:
        this.store.save();
        return 'done';
      case Sub.count:
        report[3] = this.leds.length;
        return 'done';
      case Sub.ledsOfRow:
        if (first >= this.board.rows) return 'forbidden';
        report.set(
          Array.from({ length: Math.min(this.board.cols, 24) }, (_, col) => this.ledAt(first, col)),
          3,
        );
        return 'done';
      case Sub.getStyle:
        report[3] = live[0] ?? 0;
        return 'done';
      case Sub.setStyle:
        if (first > LAST_STYLE) return 'refused';
        live[0] = first;
        return 'done';
      case Sub.getColors:
      case Sub.setColors: {
        if (count > COLORS_A_REPORT) return 'refused';
        if (first + count > this.leds.length) return 'forbidden';
        const colors = colorsIn(live, first, count);
        if (sub === Sub.getColors) report.set(colors, 3);
        else colors.set(report.subarray(4, 4 + colors.length));
        return 'done';
      }
      default:
        return 'unknown';
    }
  }

  private ledAt(row: number, col: number): number {
    const led = this.leds.indexOf(row * this.board.cols + col);
    return led < 0 ? NO_LED : led;
  }
}

const colorsIn = (bytes: Uint8Array, first: number, count: number): Uint8Array =>
  bytes.subarray(1 + first * COLOR_BYTES, 1 + (first + count) * COLOR_BYTES);

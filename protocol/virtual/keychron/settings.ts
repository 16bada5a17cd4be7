import type { Eeprom } from '../eeprom';
import { type Answer, viewOf } from './answer';
import type { KeychronBuild, KeychronSetting } from './build';
import { SavedBytes } from './saved-bytes';

const Sub = {
  features: 0x01,
  getDebounce: 0x05,
  setDebounce: 0x06,
  snapClickSlots: 0x07,
  getSnapClick: 0x08,
  setSnapClick: 0x09,
  saveSnapClick: 0x0a,
  getSleep: 0x0b,
  setSleep: 0x0c,
  getRate: 0x0d,
  setRate: 0x0e,
} as const;

const SETTINGS: Readonly<Record<KeychronSetting, { bit: number; subs: readonly number[] }>> = {
  debounce: { bit: 2, subs: [Sub.getDebounce, Sub.setDebounce] },
  snapClick: {
    bit: 3,
    subs: [Sub.snapClickSlots, Sub.getSnapClick, Sub.setSnapClick, Sub.saveSnapClick],
  },
  sleep: { bit: 4, subs: [Sub.getSleep, Sub.setSleep] },
  reportRate: { bit: 5, subs: [Sub.getRate, Sub.setRate] },
};

const SNAP_CLICK_SLOTS = 20;
const ENTRY_BYTES = 3;
const ENTRIES_A_REPORT = 9;
const LAST_SNAP_CLICK_TYPE = 5;
const LAST_DEBOUNCE_METHOD = 6;
const SLOWEST_RATE = 6;
const LEAST_SECONDS = { lights: 5, sleep: 60 };

/** Keychron's `A7`. Each member holds the bytes of its setting as they are read. */
export class KeychronSettings {
  /** The method, and milliseconds. */
  readonly debounce: SavedBytes;
  /** For each slot, a type and two keycodes. */
  readonly snapClick: SavedBytes;
  /** Seconds until the lights go off, and until it sleeps, each low byte first. */
  readonly sleep: SavedBytes;
  /** The rate is 8000 Hz, halved this many times. */
  readonly reportRate: SavedBytes;

  constructor(
    private readonly build: KeychronBuild,
    eeprom: Eeprom,
  ) {
    this.debounce = new SavedBytes(eeprom, Uint8Array.of(4, 50));
    this.snapClick = new SavedBytes(eeprom, new Uint8Array(SNAP_CLICK_SLOTS * ENTRY_BYTES));
    this.sleep = new SavedBytes(eeprom, Uint8Array.of(0x58, 0x02, 0x20, 0x1c));
    this.reportRate = new SavedBytes(eeprom, Uint8Array.of(0));
  }

  get stores(): SavedBytes[] {
    return [this.debounce, this.snapClick, this.sleep, this.reportRate];
  }

  /** Whether some Keychron has this command, which makes it fair to ask for. */
  static isListed(sub: number): boolean {
    return sub === Sub.features || Object.values(SETTINGS).some(({ subs }) => subs.includes(sub));
  }

  answer(report: Uint8Array): Answer {
    const [, sub = 0, first = 0] = report;
    const { announces, settings, sendsNews } = this.build;
    if (sub === Sub.features) {
      const others = sendsNews ? 0xc3 : 0x03;
      const bits = announces.reduce((all, name) => all | (1 << SETTINGS[name].bit), others);
      report.set([2, 0, bits], 3);
      return 'done';
    }
    if (!settings.some((name) => SETTINGS[name].subs.includes(sub))) return 'unknown';
    switch (sub) {
      case Sub.getDebounce:
        return reply(report, [0, ...this.debounce.live]);
      case Sub.setDebounce:
        return first > LAST_DEBOUNCE_METHOD ? 'refused' : store(report, this.debounce);
      case Sub.snapClickSlots:
        return reply(report, [SNAP_CLICK_SLOTS]);
      case Sub.saveSnapClick:
        this.snapClick.save();
        return 'done';
      case Sub.getSleep:
        return reply(report, this.sleep.live);
      case Sub.setSleep: {
        const view = viewOf(report);
        const isTooShort =
          view.getUint16(2, true) < LEAST_SECONDS.lights ||
          view.getUint16(4, true) < LEAST_SECONDS.sleep;
        return isTooShort ? 'refused' : store(report, this.sleep);
      }
      case Sub.getRate:
        return reply(report, this.reportRate.live);
      case Sub.setRate:
        return first > SLOWEST_RATE ? 'refused' : store(report, this.reportRate);
      default:
        return this.answerSnapClick(report);
    }
  }

  private answerSnapClick(report: Uint8Array): Answer {
    const [, sub, first = 0, count = 0] = report;
    if (count > ENTRIES_A_REPORT || first + count > SNAP_CLICK_SLOTS) return 'refused';
    const slots = this.snapClick.live.subarray(first * ENTRY_BYTES, (first + count) * ENTRY_BYTES);
    if (sub === Sub.getSnapClick) return reply(report, slots);
    const entries = report.subarray(4, 4 + slots.length);
    for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
      const [type = 0, one, other] = entries.subarray(at);
      if (type > LAST_SNAP_CLICK_TYPE || (type !== 0 && !(one && other))) return 'refused';
    }
    slots.set(entries);
    return 'done';
  }
}

function reply(report: Uint8Array, bytes: ArrayLike<number>): Answer {
  report.set(bytes, 3);
  return 'done';
}

function store(report: Uint8Array, setting: SavedBytes): Answer {
  setting.live.set(report.subarray(2, 2 + setting.live.length));
  setting.save();
  return 'done';
}

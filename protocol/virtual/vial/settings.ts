import type { Eeprom, Region } from '../eeprom';
import type { VialBuild } from './build';

const LIST = 0x09;
const GET = 0x0a;
const SET = 0x0b;
const RESET = 0x0c;
const UNKNOWN_ID = 0xff;

const SWITCHES = [22, 23, 24, 26];
const ONE_BYTE = [1, 3, 5, 8, 20, ...SWITCHES];
const MAGIC = 21;
const TAP_LENGTH = 18;

// prettier-ignore
const FRESH: Readonly<Record<number, number>> = {
  2: 50, 4: 175, 5: 5, 6: 5000, 7: 200, 9: 10, 10: 20, 11: 8, 12: 10, 13: 30, 14: 10, 15: 80, 16: 8,
  17: 40, 19: 80, 20: 5, 25: 200,
};

const widthOf = (id: number): number => (ONE_BYTE.includes(id) ? 1 : id === MAGIC ? 4 : 2);
const maskOf = (id: number): number => (SWITCHES.includes(id) ? 1 : id === MAGIC ? 0x3ff : 0xffff);

/** Answers a request for "the ids above this one", from byte `start` to the report's end. */
export function listIds(report: DataView, start: number, ids: readonly number[]): void {
  const above = ids.filter((id) => id > report.getUint16(2, true));
  for (let at = start; at < report.byteLength; at += 2) {
    report.setUint16(at, above.shift() ?? 0xffff, true);
  }
}

export class Settings {
  private readonly regions: Map<number, Region>;

  constructor(
    private readonly build: VialBuild,
    eeprom: Eeprom,
  ) {
    this.regions = new Map(build.settings.map((id) => [id, eeprom.claim(widthOf(id))]));
  }

  valueOf(id: number): number | undefined {
    const region = this.regions.get(id);
    return region && region.read(0) + (region.size > 1 ? region.read(1) * 256 : 0);
  }

  reset(): void {
    const oldTapLengthMs = this.build.protocol <= 4 ? 10 : 0;
    for (const id of this.regions.keys()) {
      this.store(id, id === TAP_LENGTH ? oldTapLengthMs : (FRESH[id] ?? 0));
    }
  }

  handle(command: number, report: DataView): void {
    if (command === LIST) return listIds(report, 0, this.build.settings);
    if (this.regions.size === 0) return;
    if (command === RESET) return this.reset();
    if (command !== GET && command !== SET) return;
    const id = report.getUint16(2, true);
    const region = this.regions.get(id);
    report.setUint8(0, region ? 0 : UNKNOWN_ID);
    if (command === SET) return this.store(id, report.getUint16(4, true) & maskOf(id));
    for (let at = 0; region && at < region.size; at++) report.setUint8(1 + at, region.read(at));
  }

  private store(id: number, value: number): void {
    const region = this.regions.get(id);
    for (let at = 0; region && at < region.size; at++) region.write(at, value >>> (8 * at));
  }
}

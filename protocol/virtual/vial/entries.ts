import type { Eeprom, Region } from '../eeprom';
import type { VialBuild } from './build';
import type { Lock } from './lock';

/** In the order of their operations, and of the counts. */
const KINDS = [
  { name: 'tapDances', fresh: [0, 0, 0, 0, 0, 0, 0, 0, 200, 0], guarded: [0, 2, 4, 6] },
  { name: 'combos', fresh: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], guarded: [8] },
  { name: 'keyOverrides', fresh: [0, 0, 0, 0, 0xff, 0xff, 0, 0, 0, 7], guarded: [2] },
  { name: 'altRepeatKeys', fresh: [0, 0, 0, 0, 0, 0], guarded: [0, 2] },
] as const;

export type EntryName = (typeof KINDS)[number]['name'];

const COUNT = 0;
const RECORD = 4;
const BAD_INDEX = 0xff;

/** Tap dances, combos, key overrides and alternate repeat keys. */
export class Entries {
  private readonly tables: ((typeof KINDS)[number] & { count: number; region: Region })[];

  constructor(
    private readonly build: VialBuild,
    eeprom: Eeprom,
    private readonly lock: Lock,
  ) {
    this.tables = KINDS.map((kind) => {
      const count = build[kind.name];
      return { ...kind, count, region: eeprom.claim(count * kind.fresh.length) };
    });
  }

  /** The bytes of one record. */
  record(name: EntryName, index: number): number[] {
    const table = this.tables.find((each) => each.name === name);
    if (!table || index >= table.count) return [];
    return table.fresh.map((_, at) => table.region.read(index * table.fresh.length + at));
  }

  reset(): void {
    for (const { name, region, fresh } of this.tables) {
      const factory = this.build.factoryEntries[name]?.flat() ?? [];
      for (let at = 0; at < region.size; at++) {
        region.write(at, factory[at] ?? fresh[at % fresh.length] ?? 0);
      }
    }
  }

  handle(report: DataView, bytes: Uint8Array): void {
    const [, , operation = 0, index = 0] = bytes;
    if (operation === COUNT) {
      bytes.fill(0).set(this.tables.map(({ count }) => count));
      bytes[bytes.length - 1] = this.build.featureBits;
      return;
    }
    const table = this.tables[(operation - 1) >> 1];
    if (!table?.count) return;
    const size = table.fresh.length;
    bytes[0] = index < table.count ? 0 : BAD_INDEX;
    if (operation % 2 === 1) {
      bytes.fill(0, 1, 1 + size).set(this.record(table.name, index), 1);
    } else if (index < table.count) {
      const record = new DataView(report.buffer.slice(RECORD, RECORD + size));
      for (const at of table.guarded) {
        record.setUint16(at, this.lock.filter(record.getUint16(at, true)), true);
      }
      for (let at = 0; at < size; at++) table.region.write(index * size + at, record.getUint8(at));
    }
  }
}

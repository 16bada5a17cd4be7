import type { Board } from '../board';
import type { Eeprom, Region } from '../eeprom';
import type { Part } from './part';

const ANALOG = 0xd0;
const Sub = {
  checkResult: 161,
  startCheck: 162,
  getApEnabled: 163,
  setApEnabled: 164,
  setRtEnabled: 168,
  apSize: 169,
  getAp: 170,
  setAp: 171,
  apDefaults: 172,
  travel: 173,
  rtSize: 193,
  getRt: 194,
  setRt: 195,
  rtDefaults: 196,
  dksDefaults: 208,
  dksSlots: 209,
  getDks: 210,
  setDks: 211,
  clearDks: 212,
} as const;
const RECORD = 6;
const SLOT = 23;
const FREE = 0xff;
const AP_DEFAULT = [0, 200, 0, 20, 0, 20];
const RT_DEFAULT = [0, 0, 0, 20, 0, 55];
const DKS_DEFAULT = [0, 70, 1, 94, 1, 94, 0, 70];

/** A finger that presses, flutters half way down and lets go, in hundredths of a millimetre. */
const STROKE = [0, 0, 400, 400, 260, 350, 230, 340, 110, 190, 0, 0];
const STEP_MS = 260;

const bytesOf = (region: Region, start: number, length: number): number[] =>
  Array.from({ length }, (_, at) => region.read(start + at));

function put(region: Region, start: number, bytes: Iterable<number>): void {
  [...bytes].forEach((byte, at) => region.write(start + at, byte));
}

/** Hundredths of a millimetre, for a key that moves by itself. */
export function travelNow(key: number): number {
  const step = performance.now() / STEP_MS + key;
  const [from = 0, to = 0] = [0, 1].map((next) => STROKE[Math.floor(step + next) % STROKE.length]);
  return Math.round(from + ((to - from) * (1 - Math.cos(Math.PI * (step % 1)))) / 2);
}

/** Simulates analog switches, whose keys move by themselves. */
export class Analog implements Part {
  private readonly switches: Region;
  private readonly ap: Region;
  private readonly rt: Region;
  private readonly dks: Region;
  private readonly slots: number[];
  private hasPassed = false;

  constructor(
    private readonly board: Board,
    eeprom: Eeprom,
  ) {
    const keys = board.rows * board.cols;
    this.slots = Array.from({ length: board.analog.dksSlots ?? 16 }, (_, slot) => slot * SLOT);
    this.switches = eeprom.claim(2);
    this.ap = eeprom.claim(keys * RECORD);
    this.rt = eeprom.claim(keys * RECORD);
    this.dks = eeprom.claim(this.slots.length * SLOT);
    this.switches.write(0, 1);
    for (let key = 0; key < keys; key++) {
      put(this.ap, key * RECORD, AP_DEFAULT);
      put(this.rt, key * RECORD, RT_DEFAULT);
    }
    for (const slot of this.slots) this.free(slot);
  }

  handle(report: DataView): boolean {
    if (report.getUint8(0) !== ANALOG || this.board.analog.isMissing) return false;
    const data = new Uint8Array(report.buffer, report.byteOffset + 2, report.byteLength - 2);
    const [first = 0, second = 0] = data;
    const sub = report.getUint8(1);
    if (this.board.analog.lacks?.includes(sub)) return false;
    const key = first * this.board.cols + second;
    const [table, defaults] = sub < Sub.rtSize ? [this.ap, AP_DEFAULT] : [this.rt, RT_DEFAULT];
    const slotOf = (place: number[]): number | undefined =>
      this.slots.find((slot) => String(bytesOf(this.dks, slot, 3)) === String(place));
    const ownSlot = (): number | undefined => slotOf([...data.subarray(0, 3)]);
    switch (sub) {
      case Sub.checkResult:
        data[0] = Number(this.hasPassed);
        break;
      case Sub.startCheck:
        this.hasPassed = !this.board.analog.failsCheck;
        break;
      case Sub.getApEnabled:
        data[0] = this.switches.read(0);
        break;
      case Sub.setApEnabled:
      case Sub.setRtEnabled:
        this.switches.write(sub === Sub.setApEnabled ? 0 : 1, first);
        break;
      case Sub.apSize:
      case Sub.rtSize:
        data[0] = this.board.analog.reportedRecordSize ?? RECORD;
        break;
      case Sub.getAp:
      case Sub.getRt:
        data.set(bytesOf(table, first * RECORD, Math.min(second, 4) * RECORD), 2);
        break;
      case Sub.setAp:
      case Sub.setRt:
        put(table, key * RECORD, data.subarray(2, 2 + RECORD));
        break;
      case Sub.apDefaults:
      case Sub.rtDefaults:
        data.set(defaults);
        break;
      case Sub.travel:
        report.setUint16(4, travelNow(key));
        break;
      case Sub.dksDefaults:
        data.set(DKS_DEFAULT);
        break;
      case Sub.dksSlots:
        report.setUint16(2, this.slots.length);
        break;
      case Sub.getDks:
        data.set(bytesOf(this.dks, report.getUint16(2) * SLOT, SLOT), 2);
        break;
      case Sub.setDks: {
        const slot = ownSlot() ?? slotOf([FREE, FREE, FREE]);
        if (slot !== undefined) put(this.dks, slot, data.subarray(0, SLOT));
        break;
      }
      case Sub.clearDks:
        this.free(ownSlot());
        break;
      default:
        return false;
    }
    return true;
  }

  private free(slot: number | undefined): void {
    if (slot !== undefined) put(this.dks, slot, new Array<number>(SLOT).fill(FREE));
  }
}

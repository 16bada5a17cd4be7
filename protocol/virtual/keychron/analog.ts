import { allKeys } from '../../definitions/layout';
import type { Board } from '../board';
import type { Eeprom, Region } from '../eeprom';
import { travelNow } from '../parts/analog';
import type { SwitchMatrix } from '../parts/switch-matrix';
import { AnalogSwitches } from './analog-switches';
import { type Answer, viewOf } from './answer';
import type { KeychronBuild } from './build';
import { type KeyRecord, Kind, Mode, Profile, profileSize, SLOTS } from './profile';
import { SavedBytes } from './saved-bytes';

const Sub = {
  version: 0x01,
  profiles: 0x10,
  select: 0x11,
  read: 0x12,
  setName: 0x13,
  setTravel: 0x14,
  setKind: 0x15,
  setSocd: 0x16,
  reset: 0x1e,
  save: 0x1f,
  gamepadCurve: 0x20,
  liveTravel: 0x30,
  calibrationState: 0x41,
  calibration: 0x42,
} as const;

const PROFILE_COUNT = 3;
const PAGE_BYTES = 26;
const MAX_NAME_BYTES = 28;
const DEEPEST_POINT = 39;
const LAST_SOCD_TYPE = 6;
const FACTORY_TRAVELS = { point: 20, press: 4, release: 4 };
/** In the last profile, as `[row, column, control]`. They are A, S and D on the Q1 HE. */
const FACTORY_GAMEPAD_KEYS = [
  [3, 1, 0],
  [3, 2, 2],
  [3, 3, 1],
] as const;
const FACTORY_GAMEPAD_CURVE = [0x00, 0x00, 0x0a, 0x1f, 0x1e, 0x5f, 0x28, 0x7f];
/** What a record stores for each kind that `A9 15` names. */
const STORED_KINDS = [Kind.plain, Kind.dks, Kind.gamepad, Kind.toggle];
const SENSOR = { rest: 3000, bottom: 2100 };

/** Keychron's `A9`: three profiles of analog keys, of which one is active. */
export class KeychronAnalog {
  /** While this is true, the keyboard says that it is calibrating. */
  isCalibrating = false;
  readonly switches: AnalogSwitches;
  private readonly selection: Region;
  private readonly profiles: readonly SavedBytes[];
  private readonly size: number;

  constructor(
    private readonly board: Board,
    private readonly build: KeychronBuild,
    eeprom: Eeprom,
    matrix: SwitchMatrix,
  ) {
    this.size = profileSize(board.rows * board.cols);
    this.selection = eeprom.claim(1);
    this.profiles = Array.from(
      { length: PROFILE_COUNT },
      (_, index) =>
        new SavedBytes(eeprom, this.factoryProfile(index), (bytes) => this.mendGlobal(bytes)),
    );
    this.switches = new AnalogSwitches(board, matrix, () => this.profile(this.activeProfile));
  }

  get activeProfile(): number {
    return this.selection.read(0);
  }

  profile(index: number, when: 'live' | 'saved' = 'live'): Profile {
    return new Profile(this.bytesOf(index)[when], this.board);
  }

  /** What the key really goes by, which after a global write is not what reads back. */
  behaviorOf(row: number, col: number): KeyRecord {
    return this.switches.key(row * this.board.cols + col).record;
  }

  /** As the keyboard's own profile keys do it, without a word to the computer. */
  select(index: number): void {
    if (index === this.activeProfile) return;
    this.selection.write(0, index);
    this.switches.restart();
  }

  powerOff(): void {
    for (const profile of this.profiles) profile.powerOff();
    this.switches.restart();
  }

  factoryReset(): void {
    for (const profile of this.profiles) profile.reset();
    this.selection.write(0, 0);
    this.switches.restart();
  }

  answer(report: Uint8Array): Answer {
    const [, sub = 0, index = 0] = report;
    switch (sub) {
      case Sub.version:
        report[2] = this.build.analogVersion;
        return 'answered';
      case Sub.profiles:
        report.set([this.activeProfile, PROFILE_COUNT, 0, 0, SLOTS, SLOTS], 2);
        viewOf(report).setUint16(4, this.build.reportedProfileSize ?? this.size, true);
        return 'answered';
      case Sub.read:
        return this.read(report);
      case Sub.liveTravel:
        return this.readTravel(report);
      case Sub.calibrationState:
        report.set([1, Number(this.isCalibrating)], 2);
        return 'answered';
      case Sub.calibration:
        return this.readCalibration(report);
      case Sub.gamepadCurve:
        report.set(FACTORY_GAMEPAD_CURVE, 2);
        return 'unknown';
      case Sub.select:
      case Sub.setName:
      case Sub.setTravel:
      case Sub.setKind:
      case Sub.setSocd:
      case Sub.reset:
      case Sub.save:
        return index < PROFILE_COUNT && this.write(sub, index, report.subarray(3))
          ? 'done'
          : 'refused';
      default:
        return 'unknown';
    }
  }

  /** Whether the firmware would take a write that must not be sent: a global travel of 0. */
  static isHarmful([, sub, , ...args]: Uint8Array): boolean {
    return sub === Sub.setTravel && args[4] === 1 && args.slice(1, 4).includes(0);
  }

  private write(sub: number, index: number, args: Uint8Array): boolean {
    this.switches.all();
    const profile = this.profile(index);
    const catchUp = (key: number): void => {
      if (index === this.activeProfile) this.switches.catchUp(key);
    };
    if (sub === Sub.setTravel) return this.setTravel(profile, args, catchUp);
    if (sub === Sub.setKind) return this.setKind(profile, args, catchUp);
    if (sub === Sub.setSocd) return this.setSocd(profile, args);
    if (sub === Sub.setName) {
      const [length = 0] = args;
      if (length > MAX_NAME_BYTES) return false;
      profile.setName(args.subarray(1, 1 + length));
    } else if (sub === Sub.select) this.select(index);
    else if (sub === Sub.save) this.bytesOf(index).save();
    else {
      this.bytesOf(index).reset();
      if (index === this.activeProfile) this.switches.restart();
    }
    return true;
  }

  private setTravel(profile: Profile, args: Uint8Array, catchUp: (key: number) => void): boolean {
    const [mode = 0, point = 0, press = 0, release = 0, isGlobal] = args;
    if (mode > Mode.rapid || point > DEEPEST_POINT || (isGlobal && mode === 0)) return false;
    const trigger = { mode, point, press, release };
    if (isGlobal) {
      profile.change('global', trigger);
      return true;
    }
    const { rows, cols } = this.board;
    const mask = args.subarray(5);
    for (let key = 0; key < rows * cols; key++) {
      const [row, col] = [Math.floor(key / cols), key % cols];
      if (!((mask[3 * row + (col >> 3)] ?? 0) & (1 << (col & 7)))) continue;
      profile.change(key, trigger);
      catchUp(key);
    }
    return true;
  }

  private setKind(profile: Profile, args: Uint8Array, catchUp: (key: number) => void): boolean {
    const [named = 0, row = 0, col = 0, detail = 0] = args;
    const [kind, key] = [STORED_KINDS[named], this.keyAt(row, col)];
    if (kind === undefined || key === undefined) return false;
    if (kind === Kind.dks) {
      if (detail >= SLOTS) return false;
      profile.setDks(detail, args.subarray(4, 8), args.subarray(8, 24));
    }
    profile.change(key, { kind, detail: kind === Kind.dks || kind === Kind.gamepad ? detail : 0 });
    catchUp(key);
    return true;
  }

  private setSocd(profile: Profile, args: Uint8Array): boolean {
    const [row = 0, col = 0, otherRow = 0, otherCol = 0, slot = 0, type = 0] = args;
    const [first, second] = [this.keyAt(row, col), this.keyAt(otherRow, otherCol)];
    if (first === undefined || second === undefined) return false;
    if (slot >= SLOTS || type > LAST_SOCD_TYPE || (type !== 0 && first === second)) return false;
    profile.setSocd(slot, type === 0 ? { first: 0, second: 0, type } : { first, second, type });
    return true;
  }

  private read(report: Uint8Array): Answer {
    const [, , index = 0, , , size = 0] = report;
    const offset = viewOf(report).getUint16(3, true);
    if (size > PAGE_BYTES || offset >= this.size) return 'forbidden';
    const bytes = this.profiles[index]?.live;
    if (bytes) report.fill(0, 6, 6 + size).set(bytes.subarray(offset, offset + size), 6);
    return 'answered';
  }

  private readTravel(report: Uint8Array): Answer {
    const [, , row = 0, col = 0] = report;
    const key = this.keyAt(row, col);
    if (key === undefined) return 'refused';
    const { travel: pushed, isDown, record } = this.switches.key(key);
    const travel = this.build.movesKeys && pushed === 0 ? travelNow(key) / 10 : pushed;
    const isPressed =
      record.kind !== Kind.dks && (travel === pushed ? isDown : travel >= record.point);
    report.set([row, col, Math.round(travel), Math.round(travel * 6)], 3);
    const { rest, bottom } = SENSOR;
    [rest - ((rest - bottom) * travel) / 40, rest, bottom].forEach((value, at) =>
      viewOf(report).setUint16(7 + 2 * at, value, true),
    );
    report[13] = isPressed ? 0x11 : 0x10;
    return 'done';
  }

  private readCalibration(report: Uint8Array): Answer {
    const [, , row = 0, col = 0] = report;
    if (row === 0xff && col === 0xff) return 'forbidden';
    report[4] = Number(this.keyAt(row, col) === undefined);
    const hasSensor = allKeys(this.board.definition.definition.layouts).some(
      (key) => key.row === row && key.col === col && key.ei === undefined,
    );
    if (hasSensor) {
      viewOf(report).setUint16(5, SENSOR.rest, true);
      viewOf(report).setUint16(7, SENSOR.bottom, true);
    }
    return 'answered';
  }

  private bytesOf(index: number): SavedBytes {
    const bytes = this.profiles[index];
    if (!bytes) throw new RangeError(`There is no analog profile ${index}.`);
    return bytes;
  }

  private keyAt(row: number, col: number): number | undefined {
    const { rows, cols } = this.board;
    return row < rows && col < cols ? row * cols + col : undefined;
  }

  private factoryProfile(index: number): Uint8Array {
    const profile = new Profile(new Uint8Array(this.size), this.board);
    profile.change('global', { mode: index === 0 ? Mode.fixed : Mode.rapid, ...FACTORY_TRAVELS });
    for (const [row, col, detail] of index === PROFILE_COUNT - 1 ? FACTORY_GAMEPAD_KEYS : []) {
      const key = this.keyAt(row, col);
      if (key !== undefined) profile.change(key, { kind: Kind.gamepad, detail });
    }
    return profile.bytes;
  }

  /** At a start, the firmware replaces a global travel of 0 with the factory's. */
  private mendGlobal(bytes: Uint8Array): void {
    const profile = new Profile(bytes, this.board);
    const global = profile.record('global');
    for (const field of ['point', 'press', 'release'] as const) {
      if (global[field] === 0) profile.change('global', { [field]: FACTORY_TRAVELS[field] });
    }
  }
}

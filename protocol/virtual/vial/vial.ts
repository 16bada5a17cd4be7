import type { Board } from '../board';
import type { Eeprom } from '../eeprom';
import type { Encoders } from '../parts/encoders';
import { GET_VALUE } from '../parts/keyboard-values';
import { GET_KEYMAP_BUFFER, type Keymap, SET_KEYCODE, SET_KEYMAP_BUFFER } from '../parts/keymap';
import { SET_MACRO_BUFFER } from '../parts/macros';
import type { Part } from '../parts/part';
import { SWITCH_MATRIX, type SwitchMatrix } from '../parts/switch-matrix';
import type { VialBuild } from './build';
import { toVialJson } from './definition';
import { Entries } from './entries';
import { Lighting } from './lighting';
import { Lock } from './lock';
import { Settings } from './settings';
import { packXz } from './xz';

const VIAL_PREFIX = 0xfe;
const IDENTITY = 0x00;
const DEFINITION_SIZE = 0x01;
const DEFINITION_PAGE = 0x02;
const GET_ENCODER = 0x03;
const SET_ENCODER = 0x04;
const LAST_OF_LOCK = 0x08;
const ENTRIES = 0x0d;
const ANSWERED_WHILE_UNLOCKING = [0x00, 0x01, 0x02, 0x05, 0x06, 0x07];

const JUMP_TO_BOOTLOADER = 0x0b;
const BUFFER_DATA = 4;
const MAX_BUFFER_BYTES = 28;

interface ViaParts {
  readonly keymap: Keymap;
  readonly encoders: Encoders;
  readonly matrix: SwitchMatrix;
}

/** Stands in front of VIA's parts, because its lock decides what reaches them. */
export class Vial implements Part {
  readonly lock: Lock;
  readonly entries: Entries;
  readonly settings: Settings;
  readonly lighting?: Lighting;
  /** How often it would have gone to its bootloader. */
  bootloaderJumps = 0;
  private readonly definition: Uint8Array;

  constructor(
    private readonly board: Board,
    private readonly build: VialBuild,
    eeprom: Eeprom,
    private readonly via: ViaParts,
  ) {
    this.lock = new Lock(build, via.matrix);
    this.entries = new Entries(build, eeprom, this.lock);
    this.settings = new Settings(build, eeprom);
    this.lighting = build.lighting && new Lighting(build.lighting, eeprom);
    const { definition = toVialJson(board.definition.definition) } = build;
    this.definition =
      typeof definition === 'string' ? packXz(new TextEncoder().encode(definition)) : definition;
  }

  /** While it is being unlocked, it leaves nearly every request as it is. */
  ignores([first, second = 0]: Uint8Array): boolean {
    const isAnswered = first === VIAL_PREFIX && ANSWERED_WHILE_UNLOCKING.includes(second);
    return this.lock.isUnlocking && !isAnswered;
  }

  resetKeymap(): void {
    this.entries.reset();
    this.settings.reset();
  }

  powerOff(): void {
    this.lock.powerOff();
    this.lighting?.powerOff();
  }

  handle(report: DataView): boolean {
    if (report.getUint8(0) !== VIAL_PREFIX) {
      return this.guard(report) || Boolean(this.lighting?.handle(report));
    }
    const bytes = new Uint8Array(report.buffer);
    const command = report.getUint8(1);
    if (command === IDENTITY) {
      bytes.fill(0);
      report.setUint32(0, this.build.protocol, true);
      report.setBigUint64(4, this.build.uid, true);
      report.setUint8(
        12,
        Number(this.lighting !== undefined && !this.build.lighting?.isUnannounced),
      );
    } else if (command === DEFINITION_SIZE) report.setUint32(0, this.definition.length, true);
    else if (command === DEFINITION_PAGE) {
      const start = report.getUint16(2, true) * bytes.length;
      bytes.set(this.definition.subarray(start, start + bytes.length));
    } else if (command <= SET_ENCODER) this.handleEncoder(command, report);
    else if (command <= LAST_OF_LOCK) this.lock.handle(command, bytes);
    else if (this.build.protocol < 4) return true;
    else if (command === ENTRIES) this.entries.handle(report, bytes);
    else this.settings.handle(command, report);
    return true;
  }

  private handleEncoder(command: number, report: DataView): void {
    if (!this.board.encoderMap) return;
    const { encoders } = this.via;
    const [layer, index] = [report.getUint8(2), report.getUint8(3)];
    if (command === GET_ENCODER) {
      report.setUint16(0, encoders.keycodeAt(layer, index, false));
      report.setUint16(2, encoders.keycodeAt(layer, index, true));
      return;
    }
    const keycode = this.lock.filter(report.getUint16(5));
    if (!this.lock.forbids(keycode)) encoders.set(layer, index, report.getUint8(4) !== 0, keycode);
  }

  /** Returns whether the request ends here, echoed and not done. */
  private guard(report: DataView): boolean {
    const { lock, build } = this;
    switch (report.getUint8(0)) {
      case SET_KEYCODE:
        return build.protocol <= 4 && lock.forbids(report.getUint16(4));
      case GET_KEYMAP_BUFFER:
        return report.getUint8(3) > MAX_BUFFER_BYTES;
      case SET_KEYMAP_BUFFER:
        return this.guardBuffer(report);
      case SET_MACRO_BUFFER:
        return !lock.isUnlocked;
      case GET_VALUE:
        return report.getUint8(1) === SWITCH_MATRIX && !lock.isUnlocked;
      case JUMP_TO_BOOTLOADER:
        if (lock.exists && lock.isUnlocked) this.bootloaderJumps++;
        return lock.exists;
      default:
        return false;
    }
  }

  /** Spoils the bytes that would make a bootloader key, also with the half that is stored already. */
  private guardBuffer(report: DataView): boolean {
    const [start, size] = [report.getUint16(1), report.getUint8(3)];
    const { region } = this.via.keymap;
    if (size > MAX_BUFFER_BYTES || start + size > region.size) return true;
    const data = new Uint8Array(report.buffer, BUFFER_DATA, size);
    const byteAt = (offset: number): number => data[offset - start] ?? region.read(offset);
    for (let key = start & ~1; key < start + size; key += 2) {
      if (!this.lock.forbids((byteAt(key) << 8) | byteAt(key + 1))) continue;
      data.fill(0xff, Math.max(0, key - start), key - start + 2);
    }
    return false;
  }
}

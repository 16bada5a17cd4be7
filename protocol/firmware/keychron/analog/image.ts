// The bytes of one analog profile, as `readProfile` gives them. Numbers are little-endian, and
// travels are in tenths of a millimetre.
import type { Matrix } from '../../../definitions/types';
import { isNameText } from '../../../layout/analog/limits';
import {
  type AnalogKey,
  type AnalogProfile,
  DKS_SLOTS,
  FACTORY_TRAVELS,
  type KeyDks,
  keyWith,
  type Pair,
  PAIR_RULES,
  PAIR_SLOTS,
  type Role,
  type Travels,
} from '../../../layout/analog/profiles';
import { profileBytesOf } from '../ids';

export type Span = readonly [offsetBytes: number, sizeBytes: number];

const RECORD_BYTES = 4;
const DKS_BYTES = 19;
const PAIR_BYTES = 3;
const STORED_NAME_BYTES = 30;
const SIX_BITS = 0x3f;

export const Mode = { inherited: 0, fixed: 1, rapid: 2 } as const;
/** A request names these by other numbers. */
const StoredKind = { dks: 3, gamepad: 4, toggle: 5 } as const;

/**
 * For each of our stages (press, bottom out, lift, release), its place in a slot, which has shallow
 * press, shallow release, deep press and deep release.
 */
export const STORED_STAGES = [0, 2, 3, 1] as const;

export class ProfileImage {
  readonly bytes: Uint8Array;
  readonly keyCount: number;
  readonly #view: DataView;

  constructor(private readonly matrix: Matrix) {
    this.keyCount = matrix.rows * matrix.cols;
    this.bytes = new Uint8Array(profileBytesOf(this.keyCount));
    this.#view = new DataView(this.bytes.buffer);
  }

  readonly globalSpan: Span = [0, RECORD_BYTES];

  /** The global record, and those of all keys. */
  get recordsSpan(): Span {
    return [0, RECORD_BYTES * (this.keyCount + 1)];
  }

  /** The pairs, and the name behind them. */
  get tailSpan(): Span {
    return [this.dksSpan(DKS_SLOTS)[0], PAIR_SLOTS * PAIR_BYTES + STORED_NAME_BYTES];
  }

  keySpan(key: number): Span {
    return [RECORD_BYTES * (key + 1), RECORD_BYTES];
  }

  dksSpan(slot: number): Span {
    return [this.recordsSpan[1] + slot * DKS_BYTES, DKS_BYTES];
  }

  /** Firmware answers with zeros for a profile that it lacks, and a real one has a global mode. */
  get isBlank(): boolean {
    return this.#view.getUint32(0) === 0;
  }

  /** Firmware replaces a global 0 with the factory's value when it next starts. */
  global(): Travels {
    return { ...FACTORY_TRAVELS, ...this.#travelsAt(0) };
  }

  travels(key: number): Partial<Travels> {
    return this.#travelsAt(this.keySpan(key)[0]);
  }

  /** The slot of the key's dynamic keystroke, if it has one. */
  slotOf(key: number): number | undefined {
    const { kind, detail } = this.#kindOf(key);
    return kind === StoredKind.dks && detail < DKS_SLOTS ? detail : undefined;
  }

  dks(slot: number): KeyDks {
    const [start] = this.dksSpan(slot);
    const travels = this.#view.getUint32(start, true);
    const word = (at: number): number => this.#view.getUint16(start + 3 + 2 * at, true);
    return {
      actuation: STORED_STAGES.map((stage) => ((travels >> (6 * stage)) & SIX_BITS) / 10),
      actions: [0, 1, 2, 3].map((action) => ({
        key: word(action),
        moves: STORED_STAGES.map((stage) => (word(4 + action) >> (4 * stage)) & 0xf),
      })),
    };
  }

  key(key: number): AnalogKey {
    return keyWith({ ...this.travels(key), role: this.#roleOf(key) });
  }

  profile(): AnalogProfile {
    const name = this.bytes.subarray(this.tailSpan[0] + PAIR_SLOTS * PAIR_BYTES);
    const text = new TextDecoder().decode(name.subarray(0, STORED_NAME_BYTES));
    return {
      name: [...text.replace(/\0.*/s, '')].filter(isNameText).join(''),
      global: this.global(),
      keys: Array.from({ length: this.keyCount }, (_, key) => this.key(key)),
      pairs: Array.from({ length: PAIR_SLOTS }, (_, slot) => this.#pair(slot)),
    };
  }

  #travelsAt(offset: number): Partial<Travels> {
    const bits = this.#view.getUint32(offset, true);
    const travel = (shift: number): number | undefined =>
      ((bits >> shift) & SIX_BITS) / 10 || undefined;
    const mode = bits & 0b11;
    const enabled = mode === Mode.inherited ? undefined : mode === Mode.rapid;
    return keyWith({ enabled, ap: travel(2), rt1: travel(8), rt2: travel(14) });
  }

  #kindOf(key: number): { kind: number; detail: number } {
    const bits = this.#view.getUint32(this.keySpan(key)[0], true);
    return { kind: (bits >> 20) & 0xf, detail: bits >>> 24 };
  }

  #roleOf(key: number): Role | undefined {
    const [{ kind, detail }, slot] = [this.#kindOf(key), this.slotOf(key)];
    if (slot !== undefined) return { kind: 'dks', ...this.dks(slot) };
    if (kind === StoredKind.gamepad) return { kind: 'gamepad', control: detail };
    return kind === StoredKind.toggle ? { kind: 'toggle' } : undefined;
  }

  #pair(slot: number): Pair | null {
    const { rows, cols } = this.matrix;
    const [one = 0, other = 0, type = 0] = this.bytes.subarray(
      this.tailSpan[0] + slot * PAIR_BYTES,
    );
    const [first, second] = [one, other].map((byte) => {
      const [row, col] = [byte & 0b111, byte >> 3];
      return row < rows && col < cols ? row * cols + col : undefined;
    });
    const rule = PAIR_RULES[type - 1];
    return rule && first !== undefined && second !== undefined ? { first, second, rule } : null;
  }
}

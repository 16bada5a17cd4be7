import { viewOf } from './answer';

export const SLOTS = 20;
export const NAME_BYTES = 30;
const RECORD_BYTES = 4;
const DKS_BYTES = 19;
const SOCD_BYTES = 3;
const UNUSED_BYTES = 2;
const SIX_BITS = 0x3f;

export const Mode = { fixed: 1, rapid: 2 } as const;
export const Kind = { plain: 0, dks: 3, gamepad: 4, toggle: 5 } as const;

/** Travels are in tenths of a millimetre. In a key's record, 0 stands for the global value. */
export interface Trigger {
  readonly mode: number;
  readonly point: number;
  readonly press: number;
  readonly release: number;
}

export interface KeyRecord extends Trigger {
  readonly kind: number;
  /** The DKS slot, or the gamepad's control. */
  readonly detail: number;
}

export interface DksSlot {
  /** Shallow press, shallow release, deep press, deep release. */
  readonly travels: readonly number[];
  readonly keycodes: readonly number[];
  readonly actions: readonly number[];
}

export interface SocdSlot {
  readonly first: number;
  readonly second: number;
  readonly type: number;
}

export const profileSize = (keyCount: number): number =>
  RECORD_BYTES * (keyCount + 1) + SLOTS * (DKS_BYTES + SOCD_BYTES) + NAME_BYTES + UNUSED_BYTES;

/** The fields of one analog profile's bytes. Keys are numbered row × columns + column. */
export class Profile {
  private readonly view: DataView;
  private readonly dksStart: number;
  private readonly socdStart: number;
  private readonly nameStart: number;

  constructor(
    readonly bytes: Uint8Array,
    private readonly matrix: { readonly rows: number; readonly cols: number },
  ) {
    this.view = viewOf(bytes);
    this.dksStart = RECORD_BYTES * (matrix.rows * matrix.cols + 1);
    this.socdStart = this.dksStart + SLOTS * DKS_BYTES;
    this.nameStart = this.socdStart + SLOTS * SOCD_BYTES;
  }

  record(key: number | 'global'): KeyRecord {
    const bits = this.view.getUint32(recordOffset(key), true);
    return {
      mode: bits & 3,
      point: (bits >> 2) & SIX_BITS,
      press: (bits >> 8) & SIX_BITS,
      release: (bits >> 14) & SIX_BITS,
      kind: (bits >> 20) & 0xf,
      detail: bits >>> 24,
    };
  }

  change(key: number | 'global', fields: Partial<KeyRecord>): void {
    const { mode, point, press, release, kind, detail } = { ...this.record(key), ...fields };
    const travels = packTravels([point, press, release]);
    const bits = mode | (travels << 2) | (kind << 20) | (detail << 24);
    this.view.setUint32(recordOffset(key), bits, true);
  }

  /** A key's record, with the global value for each field that it inherits. */
  resolved(key: number): KeyRecord {
    const [own, global] = [this.record(key), this.record('global')];
    return {
      ...own,
      mode: own.mode || global.mode,
      point: own.point || global.point,
      press: own.press || global.press,
      release: own.release || global.release,
    };
  }

  dks(slot: number): DksSlot {
    const start = this.dksStart + slot * DKS_BYTES;
    const packed = this.view.getUint32(start, true);
    const four = [0, 1, 2, 3];
    const words = (from: number): number[] =>
      four.map((at) => this.view.getUint16(start + from + 2 * at, true));
    return {
      travels: four.map((at) => (packed >> (6 * at)) & SIX_BITS),
      keycodes: words(3),
      actions: words(11),
    };
  }

  /** `rest` is the keycodes and the actions, as they are stored. */
  setDks(slot: number, travels: Uint8Array, rest: Uint8Array): void {
    const packed = packTravels([...travels]);
    const start = this.dksStart + slot * DKS_BYTES;
    this.bytes.set([packed, packed >> 8, packed >> 16, ...rest], start);
  }

  socd(slot: number): SocdSlot {
    const [first = 0, second = 0, type = 0] = this.bytes.subarray(
      this.socdStart + slot * SOCD_BYTES,
    );
    const keyOf = (byte: number): number => (byte & 7) * this.matrix.cols + (byte >> 3);
    return { first: keyOf(first), second: keyOf(second), type };
  }

  setSocd(slot: number, { first, second, type }: SocdSlot): void {
    const { cols } = this.matrix;
    const byteOf = (key: number): number => Math.floor(key / cols) | ((key % cols) << 3);
    this.bytes.set([byteOf(first), byteOf(second), type], this.socdStart + slot * SOCD_BYTES);
  }

  name(): string {
    const bytes = this.bytes.subarray(this.nameStart, this.nameStart + NAME_BYTES);
    return new TextDecoder().decode(bytes).replace(/\0.*/s, '');
  }

  setName(text: Uint8Array): void {
    this.bytes.fill(0, this.nameStart, this.nameStart + NAME_BYTES);
    this.bytes.set(text, this.nameStart);
  }
}

const recordOffset = (key: number | 'global'): number =>
  key === 'global' ? 0 : RECORD_BYTES * (key + 1);

const packTravels = (travels: readonly number[]): number =>
  travels.reduce((bits, travel, at) => bits | ((travel & SIX_BITS) << (6 * at)), 0);

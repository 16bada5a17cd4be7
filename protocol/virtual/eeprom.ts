/**
 * A stretch of the EEPROM. As in real firmware, an offset past its end reaches the bytes that
 * follow.
 */
export interface Region {
  readonly size: number;
  read(offset: number): number;
  write(offset: number, byte: number): void;
}

/** Grows as parts claim room, one after another. */
export class Eeprom {
  private cells = new Uint8Array(0);
  private readonly regionEnds = new Set<number>();
  private changed = false;

  get size(): number {
    return this.cells.length;
  }

  claim(size: number): Region {
    const start = this.size;
    const grown = new Uint8Array(start + size);
    grown.set(this.cells);
    this.cells = grown;
    this.regionEnds.add(this.size);
    return {
      size,
      read: (offset) => this.cells[start + offset] ?? 0,
      write: (offset, byte) => this.write(start + offset, byte & 0xff),
    };
  }

  /**
   * Loads saved bytes, and returns whether they fitted. They may end after any region, so that a
   * state which was saved with fewer parts still loads.
   */
  restore(state: Uint8Array): boolean {
    if (!this.regionEnds.has(state.length)) return false;
    this.cells.set(state);
    return true;
  }

  copy(): Uint8Array {
    return this.cells.slice();
  }

  /** Whether a byte has changed since the last call. */
  takeChanged(): boolean {
    const { changed } = this;
    this.changed = false;
    return changed;
  }

  private write(address: number, byte: number): void {
    if (address >= this.size || this.cells[address] === byte) return;
    this.cells[address] = byte;
    this.changed = true;
  }
}

export function readWord(region: Region, offset: number): number {
  return (region.read(offset) << 8) | region.read(offset + 1);
}

export function writeWord(region: Region, offset: number, word: number): void {
  region.write(offset, word >> 8);
  region.write(offset + 1, word);
}

import type { Eeprom, Region } from '../eeprom';

/** Bytes that the firmware works on in RAM, and that outlast the power only once they are saved. */
export class SavedBytes {
  private readonly region: Region;
  /** Read on first use, since a saved state is put into the EEPROM after the firmware is built. */
  private ram?: Uint8Array;

  constructor(
    eeprom: Eeprom,
    private readonly factory: Uint8Array,
    private readonly onLoad?: (bytes: Uint8Array) => void,
  ) {
    this.region = eeprom.claim(factory.length);
    this.reset();
    this.powerOff();
  }

  get live(): Uint8Array {
    if (!this.ram) {
      this.ram = this.saved;
      this.onLoad?.(this.ram);
    }
    return this.ram;
  }

  get saved(): Uint8Array {
    return Uint8Array.from(this.factory, (_, at) => this.region.read(at));
  }

  save(): void {
    this.live.forEach((byte, at) => this.region.write(at, byte));
  }

  /** Puts the factory's bytes back, and saves them. */
  reset(): void {
    this.ram = this.factory.slice();
    this.save();
  }

  powerOff(): void {
    this.ram = undefined;
  }
}

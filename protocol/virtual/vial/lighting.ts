import type { Eeprom, Region } from '../eeprom';
import type { Part } from '../parts/part';
import type { VialLighting } from './build';
import { listIds } from './settings';

const SET = 0x07;
const GET = 0x08;
const SAVE = 0x09;

const INFO = 0x40;
const MODE = 0x41;
const EFFECTS = 0x42;
const DIRECT_COLORS = 0x42;
const LED_COUNT = 0x43;
const LED = 0x44;

const DIRECT = 1;
const SOLID = 2;
const FRESH_EFFECT = 14;

/** VialRGB. The mode is effect, speed, hue, saturation and brightness. */
export class Lighting implements Part {
  /** Hue, saturation and brightness of each LED under the direct effect. */
  readonly directColors: number[][];
  private readonly region: Region;
  private unsaved?: number[];

  constructor(
    private readonly build: VialLighting,
    eeprom: Eeprom,
  ) {
    this.region = eeprom.claim(5);
    this.directColors = build.leds.map(() => [0, 0, 0]);
    this.store([this.built(FRESH_EFFECT), 127, 0, 255, build.highestBrightness]);
  }

  mode(when: 'live' | 'saved' = 'live'): number[] {
    const saved = Array.from({ length: this.region.size }, (_, at) => this.region.read(at));
    return when === 'live' ? (this.unsaved ?? saved) : saved;
  }

  powerOff(): void {
    this.unsaved = undefined;
  }

  handle(report: DataView): boolean {
    const bytes = new Uint8Array(report.buffer);
    const [command, id] = bytes;
    if (command === GET) this.get(report, bytes);
    else if (command === SAVE) this.store(this.mode());
    else if (command !== SET) return false;
    else if (id === MODE) this.setMode(report.getUint16(2, true), bytes.subarray(4));
    else if (id === DIRECT_COLORS) this.paint(report.getUint16(2, true), bytes.subarray(4));
    return true;
  }

  private get(report: DataView, bytes: Uint8Array): void {
    const { effects, highestBrightness, leds } = this.build;
    const [, id, led = 0] = bytes;
    const [effect = 0, ...rest] = this.mode();
    if (id === INFO) bytes.set([1, 0, highestBrightness], 2);
    else if (id === MODE) bytes.set([effect, 0, ...rest], 2);
    else if (id === EFFECTS) listIds(report, 2, effects);
    else if (!effects.includes(DIRECT)) return;
    else if (id === LED_COUNT) report.setUint16(2, leds.length, true);
    else if (id === LED) bytes.set(leds[led] ?? [], 2);
  }

  private setMode(effect: number, [speed = 0, ...color]: Uint8Array): void {
    this.unsaved =
      effect === 0
        ? [0, speed, ...this.mode().slice(2)]
        : [this.built(effect), speed, ...this.capped(color)];
  }

  private paint(first: number, [count = 0, ...colors]: Uint8Array): void {
    for (let at = 0; at < count && first + at < this.directColors.length; at++) {
      this.directColors[first + at] = this.capped(colors.slice(at * 3));
    }
  }

  private capped([hue = 0, saturation = 0, brightness = 0]: readonly number[]): number[] {
    return [hue, saturation, Math.min(brightness, this.build.highestBrightness)];
  }

  private built(effect: number): number {
    return this.build.effects.includes(effect) ? effect : SOLID;
  }

  private store(mode: readonly number[]): void {
    mode.forEach((byte, at) => this.region.write(at, byte));
  }
}

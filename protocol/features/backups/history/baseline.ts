import type { Keyboard } from '../../../hub/keyboard';
import { CommandId } from '../../../via/ids';
import { isActuationWrite } from '../../actuation/wire';
import { readLayer } from '../../keymap/keys';
import { readPart } from '../contents';
import type { Contents, Part } from '../part';
import { PARTS } from '../parts';

const WRITES: readonly number[] = [
  CommandId.setKeyboardValue,
  CommandId.setKeycode,
  CommandId.setCustomValue,
  CommandId.resetEeprom,
  CommandId.jumpToBootloader,
  CommandId.setMacroBuffer,
  CommandId.resetMacros,
  CommandId.setKeymapBuffer,
  CommandId.setEncoder,
];

/**
 * What a keyboard held when it was connected. Editing can begin before all of it is read, so
 * whatever a request is about to overwrite is read first. For the first layer that costs nothing.
 */
export class Baseline {
  /** Whether anything has been written since the connection began. */
  isOverwritten = false;
  readonly #layers: (readonly number[])[] = [];
  readonly #values = new Map<string, unknown>();
  #isReading = false;

  constructor(private readonly keyboard: Keyboard) {}

  async beforeRequest(request: ArrayLike<number>): Promise<void> {
    if (this.#isReading || !(WRITES.includes(request[0] ?? 0) || isActuationWrite(request))) return;
    this.isOverwritten = true;
    if (request[0] === CommandId.setKeycode) await this.#layer(request[1] ?? 0);
    else await this.complete();
  }

  /** The caller holds the lock, as for `complete`. */
  async read(part: Part): Promise<void> {
    if (this.#values.has(part.name)) return;
    this.#isReading = true;
    try {
      this.#values.set(part.name, await this.#value(part));
    } finally {
      this.#isReading = false;
    }
  }

  async complete(): Promise<Contents> {
    for (const part of PARTS) await this.read(part);
    return Object.fromEntries(this.#values);
  }

  async #value(part: Part): Promise<unknown> {
    const { keyboard } = this;
    if (part.name !== 'keys') return part.known?.(keyboard) ?? readPart(keyboard, part);
    for (let layer = 0; layer < keyboard.state.layerCount; layer++) await this.#layer(layer);
    return this.#layers;
  }

  async #layer(layer: number): Promise<void> {
    const { keyboard } = this;
    this.#layers[layer] ??= keyboard.state.keymap?.[layer] ?? (await readLayer(keyboard, layer));
  }
}

import type { Unsubscribe } from '../link/adapter';
import type { SerialListener } from '../link/serial-adapter';
import { Faults } from './faults';
import type { Transfers } from './parts/transfers';

const PACKET_SIZE = 64;
/** Where each reply is cut, as a real port may do anywhere. */
const PIECES = [
  [0, 1],
  [1, 23],
  [23, PACKET_SIZE],
] as const;

interface WireOwner {
  unplug(): void;
  log(direction: '>>' | '<<', packet: Uint8Array): void;
}

const pause = (delayMs: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, delayMs));

/** A virtual keyboard's end of its serial port. */
export class SerialWire {
  /** These faults count serial packets, whereas the keyboard's own count HID reports. */
  readonly faults = new Faults();
  /** How long each packet takes. */
  packetMs = 0;
  packetCount = 0;
  private readonly listeners = new Set<SerialListener>();
  private partial: number[] = [];

  constructor(
    private readonly transfers: Transfers,
    private readonly owner: WireOwner,
  ) {}

  listen(listener: SerialListener): Unsubscribe {
    this.partial = [];
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Takes bytes in pieces of any size, and resolves when it is ready for more. */
  async receive(bytes: Uint8Array, isBoot = false): Promise<void> {
    this.partial.push(...bytes);
    while (this.partial.length >= PACKET_SIZE) {
      await this.take(Uint8Array.from(this.partial.splice(0, PACKET_SIZE)), isBoot);
    }
  }

  pull(): void {
    this.partial = [];
    for (const listener of this.listeners) {
      this.listeners.delete(listener);
      listener.lost();
    }
  }

  private async take(packet: Uint8Array, isBoot: boolean): Promise<void> {
    this.packetCount++;
    this.owner.log('>>', packet);
    const unplug = this.faults.takeUnplug();
    const applies = !this.faults.asleep && (unplug?.applied ?? true);
    const bytes = applies ? this.transfers.answerSerial(packet, isBoot) : undefined;
    if (unplug) return this.owner.unplug();
    const reply = bytes && this.faults.harm({ bytes, delayMs: 0 });
    const delayMs = this.packetMs + this.transfers.takePauseMs() + (reply?.delayMs ?? 0);
    if (delayMs > 0) await pause(delayMs);
    if (!reply) return;
    this.owner.log('<<', reply.bytes);
    for (const [from, to] of PIECES) {
      for (const listener of [...this.listeners]) listener.data(reply.bytes.slice(from, to));
    }
  }
}

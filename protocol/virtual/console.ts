import type { PortListener, Unsubscribe } from '../link/adapter';
import { Cable } from './cable';

const REPORT_BYTES = 32;

/** QMK's debug console: an interface of its own, which only sends. No log holds its reports. */
export class VirtualConsole {
  private readonly listeners = new Set<PortListener>();
  private cable = new Cable(() => undefined);

  /** The greeting is printed whenever the console is opened. */
  constructor(private readonly greeting: string) {}

  /** How many programs have it open. */
  get readers(): number {
    return this.listeners.size;
  }

  listen(listener: PortListener): Unsubscribe {
    const stop = this.cable.listen(listener);
    this.listeners.add(listener);
    this.print(this.greeting);
    return () => {
      this.listeners.delete(listener);
      stop();
    };
  }

  /** Zeros fill each report. Some firmware puts only 8 bytes in one. */
  print(text: string | Uint8Array, bytesPerReport = REPORT_BYTES): void {
    const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
    for (let start = 0; start < bytes.length; start += bytesPerReport) {
      const report = new Uint8Array(REPORT_BYTES);
      report.set(bytes.subarray(start, start + bytesPerReport));
      this.cable.send(report, 0);
    }
  }

  pull(): void {
    const { cable } = this;
    this.cable = new Cable(() => undefined);
    this.listeners.clear();
    cable.pull();
  }
}

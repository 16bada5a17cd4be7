import type { PortListener, Unsubscribe } from '../link/adapter';

/** Carries reports to every listener, in order, from plugging in until it is pulled out. */
export class Cable {
  private readonly listeners = new Set<PortListener>();
  private queue = Promise.resolve();
  private pulled = false;

  constructor(private readonly onSend: (bytes: Uint8Array) => void) {}

  listen(listener: PortListener): Unsubscribe {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Without a delay no timer is involved, so it also runs under a test's fake clock. */
  send(bytes: Uint8Array, delayMs: number): void {
    const sent = this.queue.then(async () => {
      if (delayMs > 0 && !this.pulled) await new Promise((done) => setTimeout(done, delayMs));
    });
    this.queue = sent;
    // Listeners are called outside the queue, so that one which throws does not hold up later
    // reports.
    void sent.then(() => this.deliver(bytes));
  }

  pull(): void {
    this.pulled = true;
    for (const listener of this.listeners) {
      this.listeners.delete(listener);
      listener.lost();
    }
  }

  private deliver(bytes: Uint8Array): void {
    if (this.pulled) return;
    this.onSend(bytes);
    for (const listener of [...this.listeners]) listener.report(bytes.slice());
  }
}

import type { Caller } from '../../contract/caller';
import type { Device, HubContext } from '../../hub/context';
import { consoleProblems } from '../../link/problems';
import { hasCode, type Problem, toProblem } from '../../problem';
import { ConsoleLines } from './lines';

/** A busy console sends a report every millisecond, which would be as many messages. */
const BATCH_MS = 30;
const BATCH_LINES = 200;
/** The cure for a console that cannot be opened comes from outside, so it is tried again. */
const RETRY_MS = 1000;

export type ConsoleStatus =
  | { readonly status: 'listening' | 'unplugged' }
  | { readonly status: 'unavailable'; readonly problem: Problem };

declare module '../../contract/caller' {
  interface HubEvents {
    'console.status': ConsoleStatus & { readonly lease: number };
    'console.printed': {
      readonly lease: number;
      readonly lines: readonly string[];
      /** The line that has begun. It replaces the one of the event before. */
      readonly unfinished: string;
    };
  }
}

/**
 * Passes one keyboard's console to one client, across replugs, until it is ended or the client goes.
 * The text can tell what is typed, so it is in no state, log or error.
 */
export class ConsoleWatch {
  readonly #text = new ConsoleLines();
  readonly #running: Promise<void>;
  #isOver = false;
  #wake?: () => void;
  #lines: string[] = [];
  #batch?: ReturnType<typeof setTimeout>;
  #told?: string;

  constructor(
    private readonly hub: HubContext,
    private readonly keyboardId: string,
    private readonly caller: Caller,
    readonly lease: number,
  ) {
    this.#running = this.#run();
  }

  /** Resolves once the interface is closed. */
  end(): Promise<void> {
    this.#isOver = true;
    this.#wake?.();
    return this.#running;
  }

  #device(): Device | undefined {
    return this.hub.devices.find(this.keyboardId);
  }

  async #run(): Promise<void> {
    let isSettled = true;
    while (!this.#isOver) {
      const device = this.#device();
      const problem = device && (await this.#listen(device));
      // Around a replug, a keyboard is listed while its console is not. So the first failure is not told.
      if (problem && isSettled) this.#tell({ status: 'unavailable', problem });
      else if (!problem) this.#tell({ status: 'unplugged' });
      isSettled = problem !== undefined;
      await this.#untilChanged(device, device && RETRY_MS);
    }
  }

  /** Listens for as long as it can. Returns why it could not begin. */
  async #listen(device: Device): Promise<Problem | undefined> {
    let isLost = false;
    try {
      const port = await device.adapter.openConsole?.(device.info, {
        report: (bytes) => this.#print(this.#text.add(bytes)),
        lost: () => {
          isLost = true;
          this.#wake?.();
        },
      });
      if (!port) return consoleProblems.problem('console-none', { name: device.identity.name });
      this.#tell({ status: 'listening' });
      if (!isLost) await this.#untilChanged(device);
      // A device that is gone may fail to close, and there is nothing more to do about it.
      await port.close().catch(() => undefined);
      this.#lines.push(...this.#text.end());
      if (this.#batch !== undefined || this.#lines.length > 0) this.#send();
      return undefined;
    } catch (error) {
      return hasCode(error, 'unplugged') ? undefined : toProblem(error);
    }
  }

  /** Waits until the keyboard is another than `device`, the time is up, or something wakes it. */
  #untilChanged(device: Device | undefined, limitMs?: number): Promise<void> {
    if (this.#isOver || this.#device() !== device) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      };
      const timer = limitMs === undefined ? undefined : setTimeout(wake, limitMs);
      // The state changes just before the list of devices does.
      const unsubscribe = this.hub.state.subscribe(() => {
        const isListed = this.keyboardId in this.hub.state.value.keyboards;
        if (isListed !== (device !== undefined)) setTimeout(wake);
      });
      this.#wake = wake;
    });
  }

  #print(lines: readonly string[]): void {
    this.#lines.push(...lines);
    if (this.#lines.length >= BATCH_LINES) this.#send();
    else this.#batch ??= setTimeout(() => this.#send(), BATCH_MS);
  }

  #send(): void {
    clearTimeout(this.#batch);
    this.#batch = undefined;
    const [lines, { unfinished }] = [this.#lines.splice(0), this.#text];
    this.caller.emit('console.printed', { lease: this.lease, lines, unfinished });
  }

  #tell(status: ConsoleStatus): void {
    const text = JSON.stringify(status);
    if (this.#isOver || text === this.#told) return;
    this.#told = text;
    this.caller.emit('console.status', { ...status, lease: this.lease });
  }
}

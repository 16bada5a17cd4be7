import type { AccessClass } from '../contract/access';
import { hubProblems } from '../contract/problems';
import type { KeyboardIdentity, KeyboardLabel, PendingStatus } from '../contract/state';
import type { HidAdapter } from '../link/adapter';
import type { HidDeviceInfo } from '../link/device-info';
import { linkProblems } from '../link/problems';
import { withoutMacroText } from '../macros/secrecy';
import { Mutex } from '../mutex';
import { KeywrightError, type Problem } from '../problem';
import { Connection } from './connection';
import type { Device, HubContext, Keyboard, LongJob } from './context';
import { headingOf } from './report/heading';

const FIRST_RETRY_MS = 100;
const MAX_RETRIES = 8;
const SLOWEST_WATCH_MS = 2000;

interface Reaction {
  readonly status: PendingStatus;
  /** `watch` tries for ever, since the cure comes from outside; `retry` gives up in the end. */
  readonly next: 'watch' | 'retry' | 'wait';
}

/** What follows each reason for which a connection can end. */
const REACTIONS: Readonly<Record<string, Reaction>> = {
  closed: { status: 'connecting', next: 'watch' },
  unplugged: { status: 'connecting', next: 'watch' },
  'keyboard-unlocking': { status: 'connecting', next: 'watch' },
  'unlock-stuck': { status: 'unlocking', next: 'wait' },
  'no-permission': { status: 'no-permission', next: 'watch' },
  'device-busy': { status: 'busy', next: 'watch' },
  'device-held': { status: 'busy', next: 'watch' },
  'browser-denied': { status: 'no-permission', next: 'watch' },
  'browser-refused': { status: 'failed', next: 'watch' },
  'not-answering': { status: 'not-answering', next: 'watch' },
  'invalid-protocol': { status: 'unsupported', next: 'wait' },
  'zsa-firmware': { status: 'unsupported', next: 'wait' },
  'keys-unreadable': { status: 'unsupported', next: 'wait' },
  'too-many-layers': { status: 'unsupported', next: 'wait' },
  'needs-definition': { status: 'needs-definition', next: 'wait' },
  'definition-unusable': { status: 'needs-definition', next: 'wait' },
  'wrong-matrix': { status: 'needs-definition', next: 'wait' },
  'definition-fetch-failed': { status: 'needs-definition', next: 'retry' },
};
const FAILED: Reaction = { status: 'failed', next: 'retry' };

/** These are states to show, and no faults. */
const NOT_LOGGED = ['needs-definition', 'wrong-matrix', 'zsa-firmware', 'unlock-stuck'];

const noAttempts = (): Record<Reaction['next'], number> => ({ watch: 0, retry: 0, wait: 0 });

/** Makes one connection after another, until the keyboard is unplugged. */
export class PluggedDevice implements Device {
  readonly #running: Promise<void>;
  readonly #reports = new Mutex();
  #connection?: Connection;
  /** Resolves when that connection is over and its port is closed. */
  #connectionEnd?: Promise<unknown>;
  /** Has the port of a keyboard that is not connected, while a report is made of it. */
  #reporter?: { readonly connection: Connection; readonly end: Promise<unknown> };
  #wake?: () => void;
  #job?: LongJob;
  #isRestartDue = false;
  #isStopped = false;
  #isRestarting = false;
  /** Counted apart, so that a long watch does not use up the retries. */
  #attempts = noAttempts();

  constructor(
    private readonly hub: HubContext,
    readonly adapter: HidAdapter,
    readonly info: HidDeviceInfo,
    public identity: KeyboardIdentity,
  ) {
    this.#show('connecting');
    this.#running = this.#run();
  }

  connected(): Keyboard | undefined {
    const keyboard = this.#connection?.keyboard;
    return keyboard?.ended.aborted ? undefined : keyboard;
  }

  keyboard(): Keyboard {
    const keyboard = this.connected();
    if (keyboard) return keyboard;
    throw new KeywrightError(
      this.#problem() ?? hubProblems.problem('not-ready', { name: this.identity.name }),
    );
  }

  keyboardFor(access: AccessClass): Keyboard {
    const keyboard = this.keyboard();
    keyboard.assertAllows(access);
    if (this.isHeld || access === 'write' || access === 'destructive') this.assertNoJob();
    return keyboard;
  }

  get isHeld(): boolean {
    return this.#job?.holdsLock ?? false;
  }

  get hasJob(): boolean {
    return this.#job !== undefined;
  }

  setLabel(label: KeyboardLabel | undefined): void {
    if (!label && !this.identity.label) return;
    this.identity = { ...this.identity, label };
    const [keyboard, { id }] = [this.connected(), this.identity];
    if (keyboard) keyboard.publish('label', label);
    else if (!this.#isStopped) {
      this.hub.state.change({ path: ['keyboards', id, 'label'], value: label });
    }
  }

  assertNoJob(): void {
    if (this.#job) throw new KeywrightError(this.#job.refusal);
  }

  async occupy<Result>(job: LongJob, work: () => Promise<Result>): Promise<Result> {
    this.#job = job;
    try {
      return await work();
    } finally {
      this.#job = undefined;
      if (this.#isRestartDue) void this.restart();
    }
  }

  async restart(): Promise<void> {
    this.#isRestartDue = this.#job !== undefined;
    if (this.#isRestartDue) return;
    this.#isRestarting = true;
    await this.#connection?.close();
    // Closing waits its turn at the old connection's lock, so the next one may be ready by now.
    if (this.#isStopped || this.connected()) return;
    this.#show('connecting');
    this.#wake?.();
  }

  report(): Promise<string[]> {
    return this.#reports.run(async () => {
      this.assertNoJob();
      const { id } = this.identity;
      if (this.#isStopped) throw hubProblems.error('no-keyboard', { id });
      const live = this.#connection;
      const heading = headingOf(this.info, this.hub.state.value.keyboards[id], live?.config);
      // Connecting anew would lose what can be undone, so a live connection shares its port.
      const body = live && (await this.connected()?.exclusive(() => live.transcribe()));
      return [...heading, ...(body ?? (await this.#reportBetweenConnections()))];
    });
  }

  async #reportBetweenConnections(): Promise<string[]> {
    const connection = new Connection(this.hub, this);
    this.#connection?.end(hubProblems.error('closed'));
    const body = Promise.resolve(this.#connectionEnd)
      .then(() => connection.runForReport())
      .finally(() => (this.#reporter = undefined));
    this.#reporter = { connection, end: Promise.allSettled([body]) };
    return body;
  }

  /** Lets go of the device: at once when it is gone, else after the operation under way. */
  async stop(reason: 'unplugged' | 'closed'): Promise<void> {
    this.#isStopped = true;
    this.#reporter?.connection.end(hubProblems.error('closed'));
    if (reason === 'unplugged') this.#connection?.end(linkProblems.error('unplugged'));
    else await this.#connection?.close();
    this.#wake?.();
    await Promise.all([this.#running, this.#reporter?.end]);
    this.hub.state.change({ path: ['keyboards', this.identity.id] });
  }

  logError(problem: Problem): void {
    const { name, vendorId, productId } = this.identity;
    const protocol = this.#connection?.protocol;
    this.hub.errors.add(problem, { productName: name, vendorId, productId, protocol });
  }

  async #run(): Promise<void> {
    while (!this.#isStopped) {
      if (this.#reporter) {
        await this.#reporter.end;
        continue;
      }
      this.#isRestarting = false;
      const connection = (this.#connection = new Connection(this.hub, this));
      const problem = await (this.#connectionEnd = connection.run());
      if (this.#isStopped) return;
      if (connection.keyboard?.state.isLoaded) this.#attempts = noAttempts();
      if (!this.#isRestarting) await this.#sleep(this.#settle(problem));
      if (this.#isRestarting) this.#attempts = noAttempts();
    }
  }

  #reactionTo({ code }: Problem): Reaction {
    const reaction = REACTIONS[code] ?? FAILED;
    // Firmware that hangs at one of our requests would hang again on every new connection.
    const { protocol, keyboard } = this.#connection ?? {};
    const hangs = code === 'not-answering' && protocol !== undefined && !keyboard?.state.isLoaded;
    return hangs ? { ...reaction, next: 'retry' } : reaction;
  }

  /** Tells clients why the connection ended, and returns the time until the next one. */
  #settle(problem: Problem): number | undefined {
    const { status, next } = this.#reactionTo(problem);
    const isNews = problem.code !== this.#problem()?.code;
    const detail = withoutMacroText(problem).message;
    const delayMs = FIRST_RETRY_MS * 2 ** Math.min(this.#attempts[next]++, MAX_RETRIES);
    if (status === 'connecting') {
      this.#show(status);
      this.hub.devices.rescan();
    } else if (isNews) {
      this.#show(status, problem);
      if (status === 'failed') this.logError(hubProblems.problem('loading-failed', { detail }));
      else if (!NOT_LOGGED.includes(problem.code)) this.logError(problem);
    }
    if (next === 'watch') return Math.min(delayMs, SLOWEST_WATCH_MS);
    if (next === 'wait') return undefined;
    if (this.#attempts.retry <= MAX_RETRIES) return delayMs;
    this.logError(hubProblems.problem('retries-failed', { detail }));
    return undefined;
  }

  #sleep(delayMs: number | undefined): Promise<void> {
    return new Promise((resolve) => {
      const timer = delayMs === undefined ? undefined : setTimeout(resolve, delayMs);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  #problem(): Problem | undefined {
    const shown = this.hub.state.value.keyboards[this.identity.id];
    return shown?.status === 'ready' ? undefined : shown?.problem;
  }

  #show(status: PendingStatus, problem?: Problem): void {
    const value = { ...this.identity, status, problem, protocol: this.#connection?.protocol };
    this.hub.state.change({ path: ['keyboards', this.identity.id], value });
  }
}

import type { AccessClass } from '../contract/access';
import { isOpenFile } from '../contract/open-file';
import { applyPatch, type Patch } from '../contract/patch';
import { hubProblems } from '../contract/problems';
import type {
  FeatureStates,
  KeyboardIdentity,
  Loaded,
  ReadyKeyboard,
  ResolvedDefinition,
} from '../contract/state';
import type { Definition } from '../definitions/types';
import { capabilitiesOf } from '../firmware/capabilities';
import type { Driver, Firmware, WriteTarget } from '../firmware/driver';
import { isLack, type Lack, Lacks, reasonFor } from '../firmware/lacks';
import type { LockState } from '../firmware/lock';
import { lockProblems } from '../firmware/problems';
import type { Services } from '../firmware/services';
import type { DeviceConfig } from '../formats/device-config';
import type { Link } from '../link/link';
import type { Wire } from '../link/wire';
import { Mutex } from '../mutex';
import { type Problem, toProblem } from '../problem';
import type { HubContext, Keyboard, LoadedValue, Observer } from './context';
import type { Edit } from './edit';
import { owedSavesOf } from './owed-saves';

/** What a connection has found out before its features begin. */
export interface Opened {
  readonly identity: KeyboardIdentity;
  readonly driver: Driver;
  readonly firmware: Firmware;
  readonly definition: ResolvedDefinition;
  readonly config?: DeviceConfig;
}

const UNSUPPORTED = { status: 'unsupported' } as const;

export class ConnectedKeyboard implements Keyboard {
  readonly services: Services;
  observer?: Observer;

  readonly #lock = new Mutex();
  readonly #firmware: Firmware;
  readonly #lacks: Lacks;
  readonly #backgroundServices: Services;
  readonly #editListeners: ((edit: Edit) => void)[] = [];
  #state: ReadyKeyboard;
  #isShown = false;

  constructor(
    readonly hub: HubContext,
    private readonly link: Wire & Pick<Link, 'fail'>,
    { identity, driver, firmware, definition, config }: Opened,
    readonly ended: AbortSignal,
  ) {
    const { firmwareVersion, vial, numbering, layerCount, lacks = [] } = firmware;
    const notices = [...firmware.notices, ...lacks.map(reasonFor)];
    this.#firmware = firmware;
    this.#lacks = new Lacks(lacks, (lack) => this.#showLack(lack));
    const context = {
      ...definition,
      isMatrixUncertain: definition.origin === 'qmk',
      layerCount,
      beforeWrite: async (target: WriteTarget) => this.observer?.beforeWrite(target),
      owedSaves: owedSavesOf(this),
      lacks: this.#lacks,
      onLock: (lock: LockState) => this.#showLock(lock),
    };
    this.services = driver.services({ ...context, wire: link });
    this.#backgroundServices = driver.services({ ...context, wire: takingTurns(link, this.#lock) });
    this.#state = {
      ...identity,
      name: definition.definition.name,
      status: 'ready',
      // A file must not share journals, profiles or history with the keyboard that it is from.
      model: isOpenFile(identity) ? identity.id : driver.model,
      protocol: driver.protocol,
      ...{ firmwareVersion, vial, numbering, layerCount, definition, config, notices },
      capabilities: capabilitiesOf(this.services, firmware, lacks),
      isReadOnly: firmware.isUnknown,
      isLoaded: false,
    };
  }

  get state(): ReadyKeyboard {
    return this.#state;
  }

  get definition(): Definition {
    return this.#state.definition.definition;
  }

  exclusive<Result>(operation: () => Promise<Result>): Promise<Result> {
    return this.#lock.run(async () => {
      let hasFailed = true;
      try {
        const result = await operation();
        hasFailed = false;
        return result;
      } finally {
        await this.observer?.afterOperation(hasFailed);
      }
    });
  }

  async readInBackground<Value>(
    read: (services: Services) => Promise<Value>,
    take: (reading: Promise<Value>) => Promise<unknown>,
  ): Promise<void> {
    const reading = read(this.#backgroundServices);
    await Promise.allSettled([reading]);
    await this.exclusive(() => take(reading));
  }

  assertAllows(access: AccessClass): void {
    if (!this.hub.state.value.allows.includes(access)) {
      throw hubProblems.error('not-allowed', { access });
    }
    if (this.#state.isReadOnly && (access === 'write' || access === 'destructive')) {
      throw hubProblems.error('read-only', { name: this.#state.name });
    }
  }

  recordEdit(edit: Edit): void {
    for (const listener of this.#editListeners) listener(edit);
  }

  onEdit(listener: (edit: Edit) => void): void {
    this.#editListeners.push(listener);
  }

  /** Makes the keyboard ready for clients. */
  show(): void {
    this.ended.throwIfAborted();
    this.#isShown = true;
    this.hub.state.change({ path: ['keyboards', this.#state.id], value: this.#state });
  }

  publish<Name extends keyof ReadyKeyboard>(name: Name, value: ReadyKeyboard[Name]): void {
    this.patch({ path: [name], value });
  }

  patch(...patches: readonly Patch[]): void {
    this.#state = patches.reduce(applyPatch, this.#state);
    if (!this.#isShown || this.ended.aborted) return;
    const root = ['keyboards', this.#state.id];
    this.hub.state.change(
      ...patches.map(({ path, value }) => ({ path: [...root, ...path], value })),
    );
  }

  async publishRead<Name extends keyof FeatureStates>(
    name: Name,
    read: () => Promise<LoadedValue<Name> | undefined>,
  ): Promise<void> {
    let loaded: Loaded<unknown>;
    try {
      const value = await read();
      loaded = value === undefined ? UNSUPPORTED : { status: 'ready', value };
    } catch (error) {
      this.ended.throwIfAborted();
      loaded = isLack(error) ? UNSUPPORTED : { status: 'failed', problem: toProblem(error) };
      if (loaded.status === 'failed') this.logError(loaded.problem);
    }
    this.patch({ path: [name], value: loaded });
  }

  logError(problem: Problem): void {
    const { name, vendorId, productId, protocol } = this.#state;
    this.hub.errors.add(problem, { productName: name, vendorId, productId, protocol });
  }

  /** Nothing that is read during another program's unlock is true, so the connection ends there. */
  #showLock(lock: LockState): void {
    if (lock.status === 'unlocking') this.link.fail(lockProblems.error('keyboard-unlocking'));
    else if (lock.status !== this.#state.lock?.status) this.publish('lock', lock);
  }

  /** Switches a feature off for clients, and tells them why. */
  #showLack(lack: Lack): void {
    const capabilities = capabilitiesOf(this.services, this.#firmware, this.#lacks.list());
    const unread = this.hub.features.find(({ part }) => part?.name === lack)?.part;
    this.patch(
      { path: ['capabilities'], value: capabilities },
      { path: ['notices'], value: [...this.#state.notices, reasonFor(lack)] },
      ...(unread ? [{ path: [unread.shownAs], value: UNSUPPORTED }] : []),
    );
  }
}

/** A wire on which each request waits for the lock by itself. */
const takingTurns = (wire: Wire, lock: Mutex): Wire => ({
  ask: (bytes, options) => lock.run(() => wire.ask(bytes, options)),
  request: (bytes, options) => lock.run(() => wire.request(bytes, options)),
  onNews: (listener) => wire.onNews(listener),
  setLastReport: (bytes) => wire.setLastReport(bytes),
});

import { isOpenFile } from '../contract/open-file';
import { hubProblems } from '../contract/problems';
import type { PendingKeyboard } from '../contract/state';
import type { DefinitionVersion } from '../definitions/types';
import type { Candidate, Driver } from '../firmware/driver';
import type { Unlocking } from '../firmware/lock';
import { lockProblems } from '../firmware/problems';
import { type DeviceConfig, findConfig } from '../formats/device-config';
import type { HidPort } from '../link/adapter';
import { Link } from '../link/link';
import { linkProblems } from '../link/problems';
import { type KeywrightError, type Problem, toProblem } from '../problem';
import { formatUsbIds, toVendorProductId } from '../usb-id';
import { ConnectedKeyboard } from './connected-keyboard';
import type { Device, HubContext } from './context';
import { checkMatrix } from './matrix-check';
import type { BarePort } from './report/listen';
import { transcribe } from './report/transcript';
import { followUnlock } from './unlocking';

/** RGB software causes many foreign reports a second, so only the first few are logged. */
const MAX_LOGGED_SKIPS = 5;

/** One go at a device: open it, read it, and keep it until something ends the link. */
export class Connection {
  protocol?: number;
  /** Set once keys can be edited. */
  keyboard?: ConnectedKeyboard;

  readonly #ended = new AbortController();
  readonly #link: Link;
  readonly #listeners = new Set<(report: Uint8Array) => void>();
  #port?: HidPort;
  #skips = 0;

  constructor(
    private readonly hub: HubContext,
    private readonly device: Device,
  ) {
    const [first] = hub.families;
    this.#link = new Link(
      { write: async (report) => this.#port?.write(report) },
      first.dialect,
      {
        exchanged: (exchange) => hub.commandLog.add(device.identity, exchange),
        skipped: (problem) => this.#logSkip(problem),
        failed: (error) => this.#ended.abort(error),
      },
      hub.timing,
    );
  }

  /** Resolves, with the reason, when the connection is over and the port is closed. */
  async run(): Promise<Problem> {
    const { signal } = this.#ended;
    const ended = new Promise<unknown>((resolve) =>
      signal.addEventListener('abort', () => resolve(signal.reason)),
    );
    let reason: unknown;
    try {
      // A slow upstream must not hold up an unplug or a shutdown.
      await Promise.race([this.#screen(), ended]);
      signal.throwIfAborted();
      await this.#openPort();
      reason = await Promise.race([this.#connect().then(() => ended), ended]);
    } catch (error) {
      reason = error;
    }
    await this.#closePort();
    return toProblem(reason);
  }

  /** The body of a keyboard report. Whoever calls this sees to it that the link is idle. */
  transcribe(): Promise<string[]> {
    const port: BarePort = {
      ended: this.#ended.signal,
      // A request that could not be sent is written down as one without an answer.
      write: async (report) => this.#port?.write(report).catch(() => undefined),
      listen: (listener) => {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
      },
    };
    return transcribe(port, this.hub, { ids: this.device.info, config: this.config });
  }

  /** In place of `run`: opens the device for a keyboard report alone, and closes it again. */
  async runForReport(): Promise<string[]> {
    try {
      await this.#screen();
    } catch (error) {
      return ['', `# Nothing was sent to this keyboard: ${toProblem(error).code}`];
    }
    try {
      await this.#openPort();
      return await this.transcribe();
    } finally {
      await this.#closePort();
    }
  }

  get config(): DeviceConfig | undefined {
    const { info, identity } = this.device;
    const own = info.virtual?.config;
    // What is configured for a model does not count for a file with its USB ids.
    return isOpenFile(identity) ? own : (own ?? findConfig(this.hub.configs, info));
  }

  end(reason: KeywrightError): void {
    this.#link.fail(reason);
  }

  /** Ends the connection once the operations that are ahead of it are done or dropped. */
  async close(): Promise<void> {
    const { keyboard } = this;
    const end = (): void => this.end(hubProblems.error('closed'));
    if (!keyboard) return end();
    await keyboard.exclusive(async () => {
      try {
        for (const feature of this.hub.features) await feature.close?.(keyboard);
      } finally {
        end();
      }
    });
  }

  async #openPort(): Promise<void> {
    this.#port = await this.device.adapter.open(this.device.info, {
      report: (bytes) => {
        for (const listener of this.#listeners) listener(bytes);
        this.#link.receive(bytes);
      },
      lost: (reason) => this.end(reason ?? linkProblems.error('unplugged')),
    });
  }

  async #closePort(): Promise<void> {
    this.end(hubProblems.error('closed'));
    await this.#port?.close().catch((error: unknown) => this.device.logError(toProblem(error)));
  }

  /** Throws for a device that is not to be opened at all. */
  async #screen(): Promise<void> {
    const { info } = this.device;
    const { library, families } = this.hub;
    const id = toVendorProductId(info);
    // While the catalog is out of reach there may be one, and the keyboard's own answer decides.
    const has = (version: DefinitionVersion): Promise<boolean> =>
      library.find(version, id).then(Boolean, () => true);
    const hasDefinition = async (): Promise<boolean> =>
      info.virtual !== undefined || (await has('v3')) || has('v2');
    for (const family of families) await family.screen?.(info, hasDefinition);
  }

  async #connect(): Promise<void> {
    const { hub, device, config } = this;
    const { info, identity } = device;
    // What is chosen for a model does not count for a file with its USB ids.
    const ofFile = isOpenFile(identity) ? info.virtual : undefined;
    const driver = await this.#chooseDriver({ wire: this.#link, info, config });
    this.protocol = driver.protocol;
    if (driver.unlocking) return this.#seeUnlockOut(driver, driver.unlocking);
    const definition = ofFile
      ? ({ ...ofFile, origin: 'virtual' } as const)
      : await hub.library.resolve(device, driver);
    if (!definition) {
      throw hubProblems.error('needs-definition', { name: identity.name, ids: formatUsbIds(info) });
    }
    const firmware = await driver.readFirmware(definition);
    if (definition.origin === 'qmk') {
      await checkMatrix(driver, {
        ...definition,
        wire: this.#link,
        layerCount: firmware.layerCount,
      });
    }
    const opened = { identity, driver, firmware, definition, config };
    const keyboard = new ConnectedKeyboard(hub, this.#link, opened, this.#ended.signal);
    for (const feature of hub.features) await feature.open?.(keyboard);
    this.keyboard = keyboard;
    // The label may have changed while this connection was being made.
    keyboard.publish('label', device.identity.label);
    keyboard.show();
    for (const feature of hub.features) await feature.load?.(keyboard);
    keyboard.publish('isLoaded', true);
  }

  /** Shows a keyboard that was found in mid-unlock, and has it connected anew once that is over. */
  async #seeUnlockOut(driver: Driver, unlocking: Unlocking): Promise<void> {
    const { hub, device, protocol } = this;
    const { signal } = this.#ended;
    const path = ['keyboards', device.identity.id];
    // The keys can be named without a picture.
    const found = await hub.library.resolve(device, driver).catch(() => undefined);
    signal.throwIfAborted();
    const value: PendingKeyboard = {
      ...device.identity,
      name: found?.definition.name ?? device.identity.name,
      protocol,
      status: 'unlocking',
      problem: lockProblems.problem('keyboard-unlocking'),
      lock: { status: 'unlocking', keys: unlocking.keys, progress: 0 },
      layouts: found?.definition.layouts,
    };
    hub.state.change({ path, value });
    await followUnlock(unlocking, {
      mayPoll: hub.state.value.allows.includes('write'),
      isForeign: true,
      signal,
      onProgress(progress) {
        if (!signal.aborted)
          hub.state.change({ path: [...path, 'lock', 'progress'], value: progress });
      },
    });
    this.end(hubProblems.error('closed'));
  }

  async #chooseDriver(candidate: Candidate): Promise<Driver> {
    for (const family of this.hub.families) {
      this.#link.dialect = family.dialect;
      const driver = await family.detect(candidate);
      if (driver) return driver;
    }
    throw new Error('No firmware family has taken this keyboard.');
  }

  #logSkip(problem: Problem): void {
    if (this.#skips++ < MAX_LOGGED_SKIPS) this.device.logError(problem);
  }
}

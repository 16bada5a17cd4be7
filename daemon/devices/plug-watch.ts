import { type FSWatcher, opendirSync, readlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import type { Unsubscribe } from '../../protocol/link/adapter';
import { messageOf } from '../../protocol/problem';

const HIDRAW_CLASS = '/sys/class/hidraw';
/**
 * udev links each device here once it has set it up. Watching /dev itself would wake this process
 * at every write to /dev/null.
 */
const UDEV_LINKS = '/dev/char';
const MIN_INTERVAL_MS = 1000;
const MAX_INTERVAL_MS = 5000;
/** Resting this many times as long as a look takes keeps the cost under 1% of a core. */
const REST_FACTOR = 200;

/**
 * Linux's HID devices, without the cost of a listing. The links hold a number that the kernel
 * never reuses, so a quick swap that lands on the same hidraw node still shows. The folder is in
 * memory, so reading it here costs less than waking a thread to do it.
 */
async function hidrawFingerprint(): Promise<string> {
  // `readdirSync` calls scandir, which umockdev does not redirect: tests would see no plug.
  const folder = opendirSync(HIDRAW_CLASS);
  try {
    const links: string[] = [];
    for (let entry = folder.readSync(); entry; entry = folder.readSync()) {
      links.push(readlinkSync(join(HIDRAW_CLASS, entry.name)));
    }
    return links.sort().join();
  } finally {
    folder.closeSync();
  }
}

/**
 * Plug events, which hidapi lacks. On Linux, udev tells of them. Windows and macOS can only be
 * asked for a listing, which opens every HID device of the computer, so they are asked on a timer
 * only while a client is connected.
 */
export class PlugWatch {
  readonly #isLinux = process.platform === 'linux';
  readonly #watchers = new Set<() => void>();
  #udev?: FSWatcher;
  #stopTimer?: Unsubscribe;
  #clientCount = 0;
  #fingerprint?: string;

  constructor(private readonly listPaths: () => Promise<string>) {}

  watch(changed: () => void): Unsubscribe {
    if (this.#isLinux) this.#udev ??= this.#watchUdev();
    this.#watchers.add(changed);
    this.#updateTimer();
    return () => {
      this.#watchers.delete(changed);
      if (this.#watchers.size === 0) this.#stopUdev();
      this.#updateTimer();
    };
  }

  addClient(): Unsubscribe {
    this.#clientCount++;
    this.#updateTimer();
    return () => {
      this.#clientCount--;
      this.#updateTimer();
    };
  }

  notify(): void {
    this.#watchers.forEach((changed) => changed());
  }

  /** It returns nothing where there is no udev, as in a container, or no inotify watch is left. */
  #watchUdev(): FSWatcher | undefined {
    try {
      return watch(UDEV_LINKS, () => void this.#look());
    } catch {
      return undefined;
    }
  }

  #stopUdev(): void {
    this.#udev?.close();
    this.#udev = undefined;
  }

  #updateTimer(): void {
    // A look on Linux opens no device, so there it can stand in for udev at any time.
    const isDue = this.#clientCount > 0 || (this.#isLinux && !this.#udev);
    if (isDue && this.#watchers.size > 0) {
      this.#stopTimer ??= repeat(() => this.#look());
    } else {
      this.#stopTimer?.();
      this.#stopTimer = undefined;
      // Devices can go and come back unseen from now on, so the next look counts as a change.
      this.#fingerprint = undefined;
    }
  }

  async #look(): Promise<void> {
    // An error's message serves as a fingerprint too. It triggers a listing, which reports what is
    // wrong.
    const current = await (this.#isLinux ? hidrawFingerprint() : this.listPaths()).catch(messageOf);
    if (current === this.#fingerprint) return;
    this.#fingerprint = current;
    this.notify();
  }
}

/** Calls `look` again and again, and the more it costs, the less often. */
function repeat(look: () => Promise<void>): Unsubscribe {
  let fastestMs = Infinity;
  let isStopped = false;
  let timer = setTimeout(next, MIN_INTERVAL_MS);

  async function next(): Promise<void> {
    const startMs = performance.now();
    await look();
    if (isStopped) return;
    // The fastest look tells the cost; slower ones only tell that the computer was busy.
    fastestMs = Math.min(fastestMs, performance.now() - startMs);
    const restMs = Math.max(MIN_INTERVAL_MS, Math.min(MAX_INTERVAL_MS, fastestMs * REST_FACTOR));
    timer = setTimeout(next, restMs);
  }

  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

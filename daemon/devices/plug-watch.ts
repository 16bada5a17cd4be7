import { opendirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Unsubscribe } from '../../protocol/link/adapter';
import { messageOf } from '../../protocol/problem';

const HIDRAW_CLASS = '/sys/class/hidraw';
const MIN_INTERVAL_MS = 1000;
const MAX_INTERVAL_MS = 5000;
/** Resting this many times as long as a look takes keeps the cost under 1% of a core. */
const REST_FACTOR = 200;

/**
 * Linux's HID devices, without the cost of a listing. The links hold a number that the kernel
 * never reuses, so a quick swap that lands on the same hidraw node still shows. The folder is in
 * memory, so reading it here costs less than waking a thread to do it.
 */
export async function hidrawFingerprint(): Promise<string> {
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

/** hidapi has no plug events, so this calls `changed` whenever `fingerprint` has a new answer. */
export function watchFingerprint(
  fingerprint: () => Promise<string>,
  changed: () => void,
): Unsubscribe {
  let last: string | undefined;
  let fastestMs = Infinity;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  async function look(): Promise<void> {
    const startMs = performance.now();
    // An error's message serves as a fingerprint too. It triggers a listing, which reports what is
    // wrong.
    const current = await fingerprint().catch(messageOf);
    if (stopped) return;
    // The fastest look tells the cost; slower ones only tell that the computer was busy.
    fastestMs = Math.min(fastestMs, performance.now() - startMs);
    const restMs = Math.max(MIN_INTERVAL_MS, Math.min(MAX_INTERVAL_MS, fastestMs * REST_FACTOR));
    timer = setTimeout(look, last === undefined ? MIN_INTERVAL_MS : restMs);
    if (current === last) return;
    last = current;
    changed();
  }

  void look();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

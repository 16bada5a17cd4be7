import type { Store, StoreWrite } from '../../hub/store';
import { toHex } from '../../bytes';
import { kioskProblems } from './problems';
import { KIOSK } from './settings';

const ITERATIONS = 600_000;
const FREE_ATTEMPTS = 5;
const MINUTE_MS = 60_000;
const LONGEST_LOCK_MINUTES = 60;

interface StoredPin {
  readonly salt: string;
  readonly iterations: number;
  readonly hash: string;
}

interface Attempts {
  readonly failures: number;
  readonly lastAtMs: number;
}

const attemptsWrite = (value?: Attempts): StoreWrite => ({
  collection: KIOSK,
  key: 'attempts',
  value,
});

/** A Japanese or Chinese input method types full-width digits. */
export const normalPin = (text: string): string => text.normalize('NFKC').trim();

async function hashOf(pin: string, salt: string, iterations: number): Promise<string> {
  const encoder = new TextEncoder();
  const key = await crypto.subtle.importKey(
    'raw',
    encoder.encode(normalPin(pin)),
    'PBKDF2',
    false,
    ['deriveBits'],
  );
  const method = { name: 'PBKDF2', hash: 'SHA-256', salt: encoder.encode(salt), iterations };
  return toHex(new Uint8Array(await crypto.subtle.deriveBits(method, key, 256)), '');
}

/**
 * Sets the PIN and lifts a lockout. No client command does this, so it takes access to the data
 * folder.
 */
export async function pinWrites(pin: string, iterations = ITERATIONS): Promise<StoreWrite[]> {
  if (!/^\d{4,12}$/.test(normalPin(pin))) throw kioskProblems.error('bad-pin');
  const salt = toHex(crypto.getRandomValues(new Uint8Array(16)), '');
  const value: StoredPin = { salt, iterations, hash: await hashOf(pin, salt, iterations) };
  return [{ collection: KIOSK, key: 'pin', value }, attemptsWrite()];
}

export async function readPin(store: Store): Promise<StoredPin | undefined> {
  return (await store.get(KIOSK, 'pin')) as StoredPin | undefined;
}

function lockMs(failures: number): number {
  if (failures < FREE_ATTEMPTS) return 0;
  return Math.min(2 ** (failures - FREE_ATTEMPTS), LONGEST_LOCK_MINUTES) * MINUTE_MS;
}

/** Returns the salt of the PIN that matched. Calls must not overlap. */
export async function checkPin(store: Store, pin: string): Promise<string> {
  const stored = await readPin(store);
  if (!stored) throw kioskProblems.error('no-pin');
  const nowMs = Date.now();
  const { failures = 0, lastAtMs = 0 } = ((await store.get(KIOSK, 'attempts')) ??
    {}) as Partial<Attempts>;
  // A clock that was set back must not lock staff out for years.
  if (lastAtMs > nowMs) await store.write([attemptsWrite({ failures, lastAtMs: nowMs })]);
  const leftMs = Math.min(lastAtMs, nowMs) + lockMs(failures) - nowMs;
  if (leftMs > 0)
    throw kioskProblems.error('pin-locked', { minutes: Math.ceil(leftMs / MINUTE_MS) });
  // The attempt is stored before the check, so that cutting the power does not give a free try.
  await store.write([attemptsWrite({ failures: failures + 1, lastAtMs: nowMs })]);
  if ((await hashOf(pin, stored.salt, stored.iterations)) !== stored.hash) {
    throw kioskProblems.error('wrong-pin');
  }
  await store.write([attemptsWrite()]);
  return stored.salt;
}

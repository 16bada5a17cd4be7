import { toHex } from '../bytes';
import type { OwedSaves } from '../firmware/driver';
import { toProblem } from '../problem';
import type { Keyboard } from './context';
import { identityKey } from './identity';

const OWED_SAVES = 'owed-saves';

/**
 * A link that fails or a hub that dies between a write and its save leaves a value that reads back
 * right, so that nothing would write it again, and that is gone at the next unplug. So the save
 * request is stored before the write. Sending one too many does no harm.
 */
export function owedSavesOf(keyboard: Keyboard): OwedSaves {
  /** The keys that are known to be stored, so that a drag costs the store one write. */
  const stored = new Set<string>();
  // The next Vial keyboard with the same USB ids gets the same id, and is not the one that owes it.
  const owner = (): string =>
    keyboard.state.vial ? identityKey(keyboard.state) : keyboard.state.id;
  const keyOf = (request: readonly number[]): string => `${owner()}/${toHex(request, '')}`;
  // A full disk is no reason to leave the lights as they are.
  const write = (key: string, value: unknown): Promise<void> =>
    keyboard.hub.store
      .write([{ collection: OWED_SAVES, key, value }])
      .catch((error: unknown) => keyboard.logError(toProblem(error)));

  return {
    async add(request) {
      if (stored.has(keyOf(request))) return;
      stored.add(keyOf(request));
      await write(keyOf(request), request);
    },

    async remove(request) {
      if (stored.delete(keyOf(request))) await write(keyOf(request), undefined);
    },

    async list() {
      const entries = await keyboard.hub.store.list(OWED_SAVES, { prefix: keyOf([]) });
      for (const { key } of entries) stored.add(key);
      return entries.map(({ value }) => value as number[]);
    },
  };
}

/** Whether the hub may write to the keyboard unasked, as it does to finish earlier work. */
export const mayWrite = ({ state, hub }: Keyboard): boolean =>
  !state.isReadOnly && hub.state.value.allows.includes('write');

/** Has a service send the saves that earlier connections left, where the keyboard may be written to. */
export async function commitOwed(
  keyboard: Keyboard,
  service: { commitOwed(): Promise<void> },
): Promise<void> {
  if (!mayWrite(keyboard)) return;
  try {
    await keyboard.exclusive(() => service.commitOwed());
  } catch (error) {
    keyboard.ended.throwIfAborted();
    keyboard.logError(toProblem(error));
  }
}

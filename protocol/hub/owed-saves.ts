import type { Bytes } from '../definitions/menus/types';
import type { Keyboard } from './connected-keyboard';
import { oncePer } from '../once-per';
import { toProblem } from '../problem';
import { toHex } from '../bytes';

const OWED_SAVES = 'owed-saves';

/** The keys that a connection has stored, so that a drag costs the store one write. */
const storedBy = oncePer<Keyboard, Set<string>>(() => new Set());

const keyOf = ({ state }: Keyboard, request: Bytes): string => `${state.id}/${toHex(request, '')}`;

/** A full disk is no reason to leave the lights as they are. */
function write(keyboard: Keyboard, key: string, value: Bytes | undefined): Promise<void> {
  return keyboard.hub.store
    .write([{ collection: OWED_SAVES, key, value }])
    .catch((error: unknown) => keyboard.logError(toProblem(error)));
}

/**
 * A link that fails or a hub that dies between a write and its save leaves a value that reads back
 * right, so that nothing would write it again, and that is gone at the next unplug. So the save
 * request is stored before the write. Sending one too many does no harm.
 */
export async function oweSave(keyboard: Keyboard, request: Bytes): Promise<void> {
  const key = keyOf(keyboard, request);
  const keys = storedBy(keyboard);
  if (keys.has(key)) return;
  keys.add(key);
  await write(keyboard, key, request);
}

export async function noteSaved(keyboard: Keyboard, request: Bytes): Promise<void> {
  const key = keyOf(keyboard, request);
  if (storedBy(keyboard).delete(key)) await write(keyboard, key, undefined);
}

export async function sendOwedSaves(keyboard: Keyboard): Promise<void> {
  const { hub, link, state } = keyboard;
  if (state.isReadOnly || !hub.state.value.allows.includes('write')) return;
  for (const { key, value } of await hub.store.list(OWED_SAVES, { prefix: keyOf(keyboard, []) })) {
    await link.ask(value as Bytes);
    await write(keyboard, key, undefined);
  }
}

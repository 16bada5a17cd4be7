import type { Bytes } from '../../definitions/menus/types';
import type { Keyboard } from '../../hub/keyboard';
import type { Services } from '../../hub/services';
import { hasCode } from '../../problem';

/** Save requests, by their bytes in hex. */
type Saves = Map<string, Bytes>;

const byHub = new WeakMap<Services, Map<string, Saves>>();

/** The saves that this keyboard is owed. They outlive a connection, as the keyboard's RAM does. */
export function owedSaves({ hub, state }: Keyboard): Saves {
  const byKeyboard = byHub.get(hub) ?? new Map<string, Saves>();
  const saves = byKeyboard.get(state.id) ?? new Map<string, Bytes>();
  byHub.set(hub, byKeyboard.set(state.id, saves));
  return saves;
}

/**
 * A link that fails between a write and its save leaves a value that reads back right, so that
 * nothing would write it again, and that is gone at the next unplug.
 */
export async function sendOwedSaves(keyboard: Keyboard): Promise<void> {
  const { ended, link, state } = keyboard;
  const saves = owedSaves(keyboard);
  ended.addEventListener('abort', () => {
    if (hasCode(ended.reason, 'unplugged')) saves.clear();
  });
  for (const request of state.isReadOnly ? [] : saves.values()) await link.ask(request);
  saves.clear();
}

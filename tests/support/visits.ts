import type { HistoryState } from '../../protocol/features/backups/history/state';
import { MemoryStore } from '../../protocol/hub/memory-store';
import type { Store } from '../../protocol/hub/store';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { fromHex } from '../../protocol/virtual/test-board';
import { driver } from './backups';
import { connect, type RigOptions, settle } from './hub';

export const openPad = async (options?: RigOptions) => driver(await connect(options));
export type Pad = Awaited<ReturnType<typeof openPad>>;

/** Sends requests, given in hex, as another program would. */
export function elsewhere(keyboard: VirtualKeyboard, ...requests: string[]): void {
  for (const request of requests) keyboard.answer(fromHex(request));
}

export const reflash = (keyboard: VirtualKeyboard) => keyboard.wipe();

export const macrosOn = (keyboard: VirtualKeyboard, count = 3) =>
  String.fromCharCode(...keyboard.macroBuffer()).split('\0', count);

/** One computer, on which Keywright is started and stopped for each visit of a keyboard. */
export function computer(store: Store = new MemoryStore()) {
  /** Resolves to history's state as the connection found it. */
  return async function visit(keyboard: VirtualKeyboard, work?: (pad: Pad) => Promise<unknown>) {
    const pad = await openPad({ keyboard, store });
    const found = pad.state().history!;
    await settle(work?.(pad) ?? Promise.resolve());
    await settle(pad.hub.stop());
    return found;
  };
}

export const restoreOffered = (pad: Pad) => pad.restore(pad.state().history!.recovery!.id);
export const dismissOffer = ({ client, id }: Pad) =>
  client.call('history.dismiss', { keyboard: id, offer: 'recovery' });

/** What the user is told of a change that was not theirs. */
export function verdict({ looksWiped, recovery, beforeLightingChange }: HistoryState) {
  if (recovery) return looksWiped ? 'wiped' : 'changed';
  return beforeLightingChange ? 'lighting' : 'none';
}

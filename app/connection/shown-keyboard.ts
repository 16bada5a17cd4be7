import { isOpenFile, withoutFiles } from '../../protocol/contract/open-file';
import type { HubState, KeyboardState } from '../../protocol/contract/state';
import { demoKindOf } from '../../protocol/virtual/serial-numbers';

/** The keyboard that a tab is about. The tab remembers it while it is away, and over a reload. */
export interface Shown {
  readonly id: string;
  readonly name?: string;
  /** The key of the keyboard's label. After a replug a twin may get its id, but never this. */
  readonly key?: string;
  /** Vial's id of the model, since unrelated Vial keyboards can share an `id`. */
  readonly uid?: string;
  /** It was plugged in beside another keyboard, so that one must not take its place when it goes. */
  readonly hasCompany?: boolean;
  /** Goes up when the tab turns to another keyboard. */
  readonly visit: number;
}

/** The ids of twins without serial numbers of their own differ only in a number at the end. */
export const withoutCopyNumber = (id: string): string => id.replace(/-\d+$/, '');

/** Adds what is known of `keyboard` by now. */
export function withFactsOf(shown: Shown, keyboard: KeyboardState, hub: HubState): Shown {
  const { id, name, label } = keyboard;
  // A file or a demo is brought back a moment after each connection.
  const comesBack = isOpenFile(keyboard) || demoKindOf(keyboard) === 'demo';
  const hasCompany = shown.hasCompany || comesBack || withoutFiles(hub.keyboards).length > 1;
  if (keyboard.status !== 'ready' || (shown.key && !label)) return { name, ...shown, hasCompany };
  const uid = keyboard.vial?.uid;
  return { ...shown, id, name: label?.name ?? name, key: label?.key, uid, hasCompany };
}

/** The remembered keyboard, if it is there. `currentId` is the one that has been on screen so far. */
export function findShown(
  { id, key, uid }: Shown,
  { keyboards }: HubState,
  currentId?: string,
): KeyboardState | undefined {
  const all = Object.values(keyboards);
  const withKey = key && all.find(({ label }) => label?.key === key);
  const found = withKey || keyboards[id];
  // A keyboard that is not ready takes no edits, so it is safe to show until we know which it is.
  if (withKey || found?.status !== 'ready') return found;
  const isTwin = (each: KeyboardState): boolean =>
    each !== found && withoutCopyNumber(each.id) === withoutCopyNumber(id);
  const isOther = key || (uid && uid !== found.vial?.uid) || (id !== currentId && all.some(isTwin));
  return isOther ? undefined : found;
}

/** If the user had just one keyboard and now has just one other, that one takes its place. */
export function successorOf(shown: Shown, hub: HubState): KeyboardState | undefined {
  const [only, second] = withoutFiles(hub.keyboards);
  const isUnknown = shown.key && only?.status === 'ready' && !only.label;
  return shown.hasCompany || second || isUnknown ? undefined : only;
}

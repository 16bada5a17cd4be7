import { isOpenFile } from '../../contract/open-file';
import type { Keyboard, StoredPart } from '../../hub/context';
import { identityKey } from '../../hub/identity';
import { ownerOf } from '../../hub/journals';
import type { Names } from '../../layout/names';
import { nameProblems } from '../../layout/problems';
import { type Problem, toProblem, withCause } from '../../problem';
import { isSameJson } from '../../same-json';
import { namesOn, showNames, toKeep } from '../backups/history/kept-names';
import { listKnown, possibleFor } from '../backups/history/known-keyboards';
import { isConnected } from '../backups/history/keyboard-history';
import { recorderOf } from '../backups/history/recorder';
import { histories, keepsHistory } from '../backups/history/state';

/**
 * Shows the names at once where there is only one keyboard that this can be. History has the last
 * word when it has read the keyboard. A kiosk has no history, and goes by the serial number alone.
 */
export async function showLikelyNames(keyboard: Keyboard): Promise<void> {
  const { hub, state } = keyboard;
  const all = isOpenFile(state) ? [] : await listKnown(hub.store, state.model);
  const possible = keepsHistory(hub)
    ? possibleFor(state, all).filter(({ key }) => !isConnected(hub.store, key))
    : all.filter(({ key }) => state.serialNumber && ownerOf(key) === identityKey(state));
  showNames(keyboard, possible.length === 1 ? possible[0]?.value.names : undefined);
}

/** The names, once it is certain which keyboard this is. The caller holds the lock. */
export async function readNames(keyboard: Keyboard): Promise<Names> {
  if (!keyboard.state.history) await recorderOf(keyboard)?.known();
  return namesOn(keyboard);
}

/**
 * Where they cannot be stored, they hold for this connection, and it resolves to the reason. The caller
 * holds the lock.
 */
export async function writeNames(keyboard: Keyboard, names: Names): Promise<Problem | undefined> {
  await keyboard.observer?.beforeWrite({ part: 'names' });
  showNames(keyboard, names);
  const history = histories.get(keyboard);
  const failure = await history
    ?.change((known) => ({ ...known, names: toKeep(names) }))
    .then(() => (history.known ? undefined : history.problem), toProblem);
  return failure && withCause(nameProblems.problem('names-not-stored'), failure.cause ?? failure);
}

/** Shows the names that another store has added to the keyboard's record. */
export async function refreshNames(keyboard: Keyboard): Promise<void> {
  const kept = (): Names | undefined => histories.get(keyboard)?.known?.names;
  if (!kept() || isSameJson(kept(), namesOn(keyboard))) return;
  await keyboard.exclusive(() => writeNames(keyboard, kept() ?? namesOn(keyboard)));
}

export const namesPart: StoredPart<'names'> = {
  name: 'names',
  shownAs: 'names',
  known: namesOn,
  read: async (keyboard) => namesOn(keyboard),

  async write(keyboard, _, to, warn) {
    const problem = await writeNames(keyboard, to);
    if (problem) warn(problem);
  },
};

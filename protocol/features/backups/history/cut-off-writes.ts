import type { Keyboard } from '../../../hub/context';
import { type Change, isEveryday, placeOf } from '../../../layout/change';
import { BEHAVIOR_PARTS, type PartName } from '../../../layout/places';
import { changesOfLoad, loadJournals } from './interrupted-loads';
import type { KnownKeyboard } from './known-keyboards';

const RESET_PARTS: readonly PartName[] = ['keys', 'encoders', ...BEHAVIOR_PARTS];

const valueAt = (change: Change, value: string): string => JSON.stringify([placeOf(change), value]);

/** Of the changes that a connection finds, those that no cut-off write of our own explains. */
export async function withoutOwnWrites(
  keyboard: Keyboard,
  known: KnownKeyboard,
  changes: readonly Change[],
): Promise<readonly Change[]> {
  if (changes.length === 0) return changes;
  const journals = (await loadJournals.list(keyboard))
    .map(({ value }) => value)
    .filter(({ latestId = known.latestId }) => latestId === known.latestId);
  // Several loads may have been cut off at one place, and each explains its own two values.
  const loaded = new Set(
    journals
      .flatMap((each) => changesOfLoad(keyboard, each))
      .flatMap((each) => [each.from, each.to].map((value) => valueAt(each, value))),
  );
  const { macros, notices } = keyboard.state;
  const isSavingMacros =
    (macros?.status === 'ready' && macros.value.isDamaged) ||
    notices.some(({ code }) => code === 'macro-save-finished');

  const rest = changes.filter((change) => {
    if (known.isResetting && (RESET_PARTS.includes(change.part) || isEveryday(change)))
      return false;
    if (change.part === 'macros' && isSavingMacros) return false;
    return !loaded.has(valueAt(change, change.to));
  });
  const layoutChanges = rest.filter((change) => !isEveryday(change));
  return known.isCutOff && layoutChanges.length <= 1 && rest.length <= 2 ? [] : rest;
}

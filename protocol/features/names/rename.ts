import type { Keyboard } from '../../hub/context';
import { readName, type Rename, withRenames } from '../../layout/names';
import { namesOn } from '../backups/history/kept-names';
import { readNames, writeNames } from './store';

export { namesOn };

/** The part of an edit that changes names. Both ways run under the keyboard's lock. */
export interface Renaming {
  /** Whether it changes any name. */
  readonly isChange: boolean;
  apply(): Promise<void>;
  undo(): Promise<void>;
}

/**
 * Checks new names, and changes nothing yet. It records no edit: the caller runs `apply` with its
 * own writes, and `undo` and `apply` again in the one edit that it records.
 */
export async function planRenames(
  keyboard: Keyboard,
  wanted: readonly Rename[],
): Promise<Renaming> {
  const renames = wanted.map((each) => ({ ...each, name: readName(each.name, each.kind) }));
  const held = await readNames(keyboard);
  const back = renames.map((each) => ({ ...each, name: held[each.kind][each.index] ?? '' }));
  const isChange = renames.some(({ name }, at) => name !== back[at]?.name);
  const write = async (these: readonly Rename[]): Promise<void> => {
    // The keys are written by now, so this must not fail. History reports a store that does.
    if (isChange) await writeNames(keyboard, withRenames(namesOn(keyboard), these));
  };
  return { isChange, apply: () => write(renames), undo: () => write(back) };
}

/** As `planRenames`, for two layers that change places. */
export async function planNameSwap(
  keyboard: Keyboard,
  layer: number,
  other: number,
): Promise<Renaming> {
  const { layers } = await readNames(keyboard);
  return planRenames(keyboard, [
    { kind: 'layers', index: layer, name: layers[other] ?? '' },
    { kind: 'layers', index: other, name: layers[layer] ?? '' },
  ]);
}

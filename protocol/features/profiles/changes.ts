import type { Board } from '../../layout/board';
import { diffLayouts } from '../../layout/diff';
import type { Layout } from '../../layout/layout';
import { PART_NAMES } from '../../layout/places';
import { planFile } from '../../layout/plan';
import { KeywrightError } from '../../problem';
import type { AppliedProfile } from '../backups/history/known-keyboards';
import type { Profile } from '../backups/history/stored-profiles';

/**
 * Counts how a keyboard differs from a profile. What the profile does not hold, such as a private
 * macro, is no difference.
 */
export class ChangeCounter {
  #last?: { readonly held: Layout; readonly wanted: Layout };

  constructor(
    readonly profile: Profile,
    private readonly readBack?: AppliedProfile['readBack'],
  ) {}

  /** Undefined where the profile does not fit the firmware any more. */
  count(board: Board, held: Layout): number | undefined {
    try {
      return diffLayouts(board, held, this.#wanted(board, held)).length;
    } catch (error) {
      if (error instanceof KeywrightError) return undefined;
      throw error;
    }
  }

  /** A remap does not have the profile's file read again. */
  #wanted(board: Board, held: Layout): Layout {
    const last = this.#last;
    const isRemap = PART_NAMES.every((part) => part === 'keys' || held[part] === last?.held[part]);
    if (last && isRemap) return last.wanted;
    const { entry, file } = this.profile;
    const { readBack } = this;
    const settings = readBack?.savedAt === entry.savedAt ? readBack.settings : undefined;
    const keywright = file.keywright && { ...file.keywright, ...(settings && { settings }) };
    const { wanted } = planFile(board, held, entry.name, { ...file, keywright });
    this.#last = { held, wanted };
    return wanted;
  }
}

import { sameBytes } from '../../bytes';
import { isLack } from '../../firmware/lacks';
import type { Keyboard } from '../../hub/context';
import { assertMacrosFit } from '../../layout/parts/macros';
import { joinMacros, usedBytes } from '../../macros/buffer';
import { hasCode } from '../../problem';
import { assertUnlocked } from '../lock/guard';
import { deleteJournal, macroJournals, withJournal, writeOptionsOf } from './journal';
import { macroProblems } from './problems';
import { peekMacros, publishMacros, readMacros, requireMacros, type StoredMacros } from './read';
import { readKey } from './seal';
import { macroServiceOf } from './service';

export function assertMayWriteMacros(keyboard: Keyboard): void {
  keyboard.assertAllows('write');
  keyboard.assertAllows('secrets');
}

/**
 * Makes `macros` the keyboard's, which also repairs a damaged buffer. Resolves to whether anything
 * had to be written. The caller holds the lock.
 */
export async function writeMacros(
  keyboard: Keyboard,
  macros: readonly Uint8Array[],
): Promise<boolean> {
  assertMayWriteMacros(keyboard);
  return replaceMacros(keyboard, await requireMacros(keyboard), macros);
}

/** As `writeMacros`, for a caller that has read `stored` under the same hold of the lock. */
export async function replaceMacros(
  keyboard: Keyboard,
  stored: StoredMacros,
  wanted: readonly Uint8Array[],
): Promise<boolean> {
  assertMayWriteMacros(keyboard);
  const macros = assertMacrosFit(keyboard.state, stored, wanted);
  if (!stored.isDamaged && macros.every((macro, at) => sameBytes(macro, stored.macros[at]))) {
    return false;
  }
  await assertUnlocked(keyboard);
  const service = macroServiceOf(keyboard);
  // Zeros cover the old macros' end, so that a deleted password does not stay in the buffer.
  const oldBytes = stored.isDamaged ? stored.image.length : usedBytes(stored.macros);
  const sizeBytes = Math.min(Math.max(oldBytes, usedBytes(macros)), stored.bufferBytes - 1);
  const known = stored.image.subarray(0, sizeBytes);
  const rest = await service.readBytes(known.length, sizeBytes - known.length);
  const before = Uint8Array.from([...known, ...rest]);
  const after = joinMacros(macros, sizeBytes);

  try {
    await withJournal(keyboard, stored, { before, after }, async (journal) => {
      const options = writeOptionsOf(keyboard, stored, journal);
      let isKept: boolean;
      try {
        isKept = await service.write(stored, before, after, options);
      } catch (error) {
        if (hasCode(error, 'keyboard-locked')) await deleteJournal(keyboard, stored, journal);
        if (!isLack(error)) throw error;
        // A keyboard that has taken none of it has no save to finish. Any other is left half written.
        const isUntouched =
          error.code === 'lacks-macroWriting' &&
          sameBytes(before, await service.readBytes(0, sizeBytes));
        if (!isUntouched) throw macroProblems.error('macros-not-restored', {}, error);
        await deleteJournal(keyboard, stored, journal);
        throw error;
      }
      if (isKept) return deleteJournal(keyboard, stored, journal);
      const current = await service.readBytes(0, sizeBytes);
      // Memory that has not kept the key must get the macros back all the same.
      const hasKey = options.cover && sameBytes(options.cover, await readKey(keyboard, stored));
      const cover = hasKey ? options.cover : undefined;
      const restoring = { ...options, cover, leavesMarked: stored.isDamaged };
      if (!(await service.write(stored, current, before, restoring))) {
        throw macroProblems.error('macros-not-restored');
      }
      await deleteJournal(keyboard, stored, journal);
      throw macroProblems.error('macros-not-kept');
    });
  } catch (error) {
    if (!keyboard.ended.aborted) await refreshMacros(keyboard);
    throw error;
  }
  publishMacros(keyboard, { ...stored, macros, isDamaged: false });
  return true;
}

/** Reads the state anew; a failure goes into it. */
export const refreshMacros = (keyboard: Keyboard): Promise<void> =>
  showMacros(keyboard, readMacros(keyboard));

/** The first reading. Only one that has a cut-off save to deal with keeps edits waiting. */
export async function loadMacros(keyboard: Keyboard): Promise<void> {
  if (keyboard.state.macros) return;
  if ((await macroJournals.list(keyboard)).length > 0) {
    return keyboard.exclusive(() => refreshMacros(keyboard));
  }
  await keyboard.readInBackground(
    peekMacros,
    async (reading) => keyboard.state.macros ?? showMacros(keyboard, reading),
  );
}

function showMacros(keyboard: Keyboard, reading: Promise<StoredMacros | undefined>): Promise<void> {
  return keyboard.publishRead('macros', async () => {
    const stored = await reading;
    return stored && publishMacros(keyboard, stored);
  });
}

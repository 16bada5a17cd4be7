import type { Keyboard } from '../../hub/connected-keyboard';
import { sameBytes } from '../../bytes';
import { END_OF_MACRO, joinMacros, type MacroRoom, usedBytes } from '../../macros/buffer';
import { deleteJournal, markerNotes, withJournal } from './journal';
import { macroProblems } from './problems';
import { publishMacros, readMacros, requireMacros, type StoredMacros } from './read';
import { readBytes, writeImage } from '../../firmware/via/macros';

export function assertMayWriteMacros(keyboard: Keyboard): void {
  keyboard.assertAllows('write');
  keyboard.assertAllows('secrets');
}

/**
 * Throws unless `macros` fit the room that `readMacros` found; it sends nothing. Returns the list
 * as it would be written: missing macros are empty, and empty surplus ones are dropped.
 */
export function assertMacrosFit(
  keyboard: Keyboard,
  { count, bufferBytes }: MacroRoom,
  macros: readonly Uint8Array[],
): Uint8Array[] {
  macros.forEach((macro, index) => {
    if (index >= count && macro.length > 0) {
      throw macroProblems.error('no-such-macro', { index, count, name: keyboard.state.name });
    }
    if (macro.includes(END_OF_MACRO)) throw macroProblems.error('macro-holds-zero', { index });
  });
  const all = Array.from({ length: count }, (_, index) => macros[index] ?? new Uint8Array());
  const size = usedBytes(all);
  if (size > bufferBytes) {
    const excess = size - bufferBytes;
    throw macroProblems.error('macros-too-large', { size, limit: bufferBytes, excess });
  }
  return all;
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
  const macros = assertMacrosFit(keyboard, stored, wanted);
  if (!stored.isDamaged && macros.every((macro, at) => sameBytes(macro, stored.macros[at]))) {
    return false;
  }
  const { link } = keyboard;
  // Zeros cover the old macros' end, so that a deleted password does not stay in the buffer.
  const oldBytes = stored.isDamaged ? stored.image.length : usedBytes(stored.macros);
  const sizeBytes = Math.min(Math.max(oldBytes, usedBytes(macros)), stored.bufferBytes - 1);
  const known = stored.image.subarray(0, sizeBytes);
  const rest = await readBytes(link, known.length, sizeBytes - known.length);
  const before = Uint8Array.from([...known, ...rest]);
  const after = joinMacros(macros, sizeBytes);

  try {
    await withJournal(keyboard, stored, { before, after }, async (journal) => {
      const { key } = journal;
      const onMarker = markerNotes(keyboard, journal);
      const isKept = await writeImage(link, stored, before, after, { onMarker });
      if (isKept) return deleteJournal(keyboard, key);
      const current = await readBytes(link, 0, sizeBytes);
      const options = { leavesMarked: stored.isDamaged, onMarker };
      if (!(await writeImage(link, stored, current, before, options))) {
        throw macroProblems.error('macros-not-restored');
      }
      await deleteJournal(keyboard, key);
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
export function refreshMacros(keyboard: Keyboard): Promise<void> {
  return keyboard.publishRead('macros', async () => {
    const found = (await readMacros(keyboard)) && keyboard.state.macros;
    return found?.status === 'ready' ? found.value : undefined;
  });
}

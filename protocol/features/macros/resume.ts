import { sameBytes } from '../../bytes';
import type { Keyboard } from '../../hub/context';
import { mayWrite } from '../../hub/owed-saves';
import { differingChunks, type MacroRoom } from '../../macros/buffer';
import { isLocked } from '../lock/guard';
import { deleteJournal, firmwareOf, type Journal, listJournals, writeOptionsOf } from './journal';
import { macroProblems } from './problems';
import { keyOffset } from './seal';
import { macroServiceOf } from './service';

type Resumed = 'macro-save-finished' | 'macro-save-undone';

/** Finishes what can be finished unasked, and tells the user. Returns a save that has to wait. */
export async function resumeSaves(
  keyboard: Keyboard,
  room: MacroRoom,
): Promise<Journal | undefined> {
  let waiting: Journal | undefined;
  for (const journal of await listJournals(keyboard, room)) {
    const resumed = await resume(keyboard, room, journal);
    if (resumed) {
      await deleteJournal(keyboard, room, journal);
      setNotice(keyboard, resumed, true);
    } else {
      waiting ??= journal;
    }
  }
  setNotice(keyboard, 'macro-save-waiting', waiting !== undefined);
  return waiting;
}

async function resume(
  keyboard: Keyboard,
  room: MacroRoom,
  journal: Journal,
): Promise<Resumed | undefined> {
  const service = macroServiceOf(keyboard);
  const { firmware, before, after } = journal;
  if (firmware !== firmwareOf(keyboard, room)) return undefined;
  // One that a client handed over may have any length.
  if (before.length !== after.length || after.length >= room.bufferBytes) return undefined;
  const current = await service.readBytes(0, after.length);
  if (!(await service.isMarked(room))) {
    // A twin, whatever it holds, while the keyboard that needs this is away.
    if (journal.isMarked) return undefined;
    if (sameBytes(current, after)) return 'macro-save-finished';
    return sameBytes(current, before) ? 'macro-save-undone' : undefined;
  }
  const uncovered = (image: Uint8Array): Uint8Array =>
    journal.seal ? image.subarray(0, keyOffset(room)) : image;
  const notOld = differingChunks(uncovered(current), uncovered(before));
  const notNew = differingChunks(uncovered(current), uncovered(after));
  // A chunk that is neither old nor new: another keyboard of the model, or another program's work.
  if (notOld.some((offset) => notNew.includes(offset))) return undefined;
  if (!mayWrite(keyboard)) return undefined;
  if (keyboard.state.capabilities.lacks.includes('macroWriting')) return undefined;
  // The unplug that cut the save off has locked the keyboard, and only the user can unlock it.
  if (await isLocked(keyboard)) return undefined;
  const isKept = await service.write(room, current, after, writeOptionsOf(keyboard, room, journal));
  return isKept ? 'macro-save-finished' : undefined;
}

function setNotice(
  keyboard: Keyboard,
  code: Resumed | 'macro-save-waiting',
  isShown: boolean,
): void {
  const { notices } = keyboard.state;
  if (notices.some((notice) => notice.code === code) === isShown) return;
  const others = notices.filter((notice) => notice.code !== code);
  keyboard.publish('notices', isShown ? [...others, macroProblems.problem(code)] : others);
}

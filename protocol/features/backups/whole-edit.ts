import type { Keyboard } from '../../hub/context';
import type { Actuation } from '../../layout/actuation';
import { diffLayouts } from '../../layout/diff';
import type { EncoderMap, Layers, Layout } from '../../layout/layout';
import { assertLockAllows } from '../lock/guard';
import { recorderOf } from './history/recorder';
import { journalOf, writeJournaled } from './journaled-write';

/** The parts that an edit can change. */
export interface Editable {
  readonly keys: Layers;
  readonly encoders?: EncoderMap;
  readonly actuation?: Actuation;
}

/** For a program that does not know `interruptedEdit`, in place of a file's name. */
const SOURCES = { keys: 'a change of several keys', actuation: 'a change of actuation' };

/**
 * Runs `write`, which makes `change` to what the keyboard holds. An edit of several places is
 * finished or undone as a whole, like a load. The caller holds the lock.
 */
export async function writeWhole(
  keyboard: Keyboard,
  edit: keyof typeof SOURCES,
  change: (known: Editable) => Layout,
  write: () => Promise<void>,
): Promise<void> {
  const recorder = recorderOf(keyboard);
  if (!recorder) return write();
  const current = await recorder.known();
  const wanted = change(current as Editable);
  if (diffLayouts(keyboard.state, current, wanted).length <= 1) return write();
  await assertLockAllows(keyboard, current, wanted);
  // The layout from before it stays a snapshot of its own.
  await recorder.history.run.end();
  const journal = journalOf(keyboard, { source: SOURCES[edit], edit }, current, wanted);
  // Edits go on where nothing can be stored; the state has told the user so.
  await writeJournaled(keyboard, { journal, current, wanted, write, isForced: true });
}

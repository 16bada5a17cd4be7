import { keyboardCommand } from '../../hub/command';
import type { Keyboard } from '../../hub/context';
import { diffLayouts } from '../../layout/diff';
import { hasCode } from '../../problem';
import { assertNoRisk, force } from './history/guard';
import { dropLoads, ownLoads } from './history/interrupted-loads';
import { recorderOf } from './history/recorder';
import { publishHistory } from './history/state';
import { journalOf } from './journaled-write';
import { recordAsLoad } from './load';
import { readLayout } from './parts';
import { backupProblems as problems } from './problems';

export interface ResetResult {
  /** It is 0 for a keyboard that was as new, and for firmware that only pretends to obey. */
  readonly changeCount: number;
  /** The layout from before. */
  readonly snapshotId: string;
}

/** Resolves to whether the firmware has said yes. One that says nothing may have obeyed too. */
async function sendReset({ services }: Keyboard): Promise<boolean> {
  try {
    return (await services.reset?.resetKeymap()) ?? false;
  } catch (error) {
    if (hasCode(error, 'unconfirmed')) return false;
    throw error;
  }
}

async function resetToFactory(keyboard: Keyboard, isForced?: boolean): Promise<ResetResult> {
  const { name } = keyboard.state;
  keyboard.assertAllows('write');
  const recorder = recorderOf(keyboard);
  if (!recorder) throw problems.error('no-layers', { name });
  const { history } = recorder;
  const before = await recorder.read();
  // QMK leaves the macros alone, but a maker's firmware need not.
  await assertNoRisk(keyboard, isForced);
  const cutOff = await ownLoads(keyboard);
  const { id: snapshotId } = await recorder.store(before, 'reset');
  // Should the keyboard restart, its next connection must not take the reset for a wipe.
  await history.change((known) => ({ ...known, isResetting: true }));
  try {
    const isConfirmed = await sendReset(keyboard);
    const after = await readLayout(keyboard);
    const changeCount = diffLayouts(keyboard.state, before, after).length;
    // History blames any later change on a reset for as long as the snapshot before it is the latest.
    await recorder.storeLoaded(changeCount > 0 ? 'factory' : 'connect');
    if (changeCount === 0 && !isConfirmed) throw problems.error('factory-refused', { name });
    if (changeCount > 0) {
      const journal = journalOf(keyboard, { source: 'factory settings' }, before, after);
      await recordAsLoad(keyboard, journal, { kind: 'reset' });
      await dropLoads(keyboard, cutOff);
    }
    return { changeCount, snapshotId };
  } catch (error) {
    throw keyboard.ended.aborted ? problems.error('factory-unconfirmed', { name }, error) : error;
  } finally {
    if (!keyboard.ended.aborted) {
      // The state reports a store that has failed meanwhile.
      await history
        .change((known) => ({ ...known, isResetting: undefined }))
        .catch(() => undefined);
      await publishHistory(keyboard);
    }
  }
}

export const resetCommands = {
  'layout.reset': keyboardCommand({
    summary: "Takes a snapshot, then has the firmware put the factory's keymap back.",
    access: 'destructive',
    input: { force },
    run: (keyboard, input) => resetToFactory(keyboard, input.force),
  }),
};

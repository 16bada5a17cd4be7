import type { ResetService } from '../../firmware/services';
import { command, keyboardId } from '../../hub/command';
import type { Command, Feature, Keyboard } from '../../hub/context';
import { hasCode } from '../../problem';
import { force, noticeChanges, snapshotBeforeErasing, type SnapshotReason } from '../backups';
import { expectBootMode } from '../firmware/boot-mode';
import { assertUnlocked } from '../lock/guard';
import { requireMacros } from '../macros/read';
import { replaceMacros } from '../macros/write';
import { benchmarkSwitches } from './benchmark';
import { debugProblems } from './problems';

/** A keyboard that restarts may go `silent` before it has answered. */
export type ResetResult = 'done' | 'silent';

/** A command that acts only once a snapshot is stored, and then has the keyboard read anew. */
function destructive(
  summary: string,
  reason: SnapshotReason,
  act: (keyboard: Keyboard) => Promise<ResetResult>,
  assertPossible?: (keyboard: Keyboard) => void,
): Command<{ keyboard: string; force?: boolean }, ResetResult> {
  return command({
    summary,
    access: 'destructive',
    input: { keyboard: keyboardId, force },
    async run({ keyboard: id, force: isForced }, hub, caller) {
      const device = hub.devices.get(id);
      const keyboard = device.keyboardFor('destructive');
      // A hub that may not write keeps no snapshots.
      keyboard.assertAllows('write');
      assertPossible?.(keyboard);
      const result = await keyboard.exclusive(async () => {
        caller.throwIfDropped();
        await assertUnlocked(keyboard);
        await snapshotBeforeErasing(keyboard, reason, isForced);
        return act(keyboard);
      });
      await device.restart();
      return result;
    },
  });
}

async function sendRestarting(
  keyboard: Keyboard,
  action: keyof ResetService,
  refusal: 'reset-refused' | 'jump-refused',
): Promise<ResetResult> {
  const { services, state } = keyboard;
  try {
    if (await services.reset?.[action]?.()) return 'done';
  } catch (error) {
    if (hasCode(error, 'unplugged', 'not-answering')) return 'silent';
    if (!hasCode(error, 'unconfirmed')) throw error;
    // A keyboard that still answers is not in its bootloader, but it may have reset itself.
    if (action === 'resetEeprom') {
      await noticeChanges(keyboard);
      throw error;
    }
  }
  throw debugProblems.error(refusal, { name: state.name });
}

/** An unlock cannot be cancelled, so nobody is asked for one only to be refused afterwards. */
function assertHasReset({ state: { capabilities, name } }: Keyboard): void {
  if (capabilities.lacksEepromReset) throw debugProblems.error('reset-refused', { name });
}

async function clearMacros(keyboard: Keyboard): Promise<ResetResult> {
  await requireMacros(keyboard);
  await keyboard.services.macros?.clear();
  await noticeChanges(keyboard);
  // Firmware that lacks the command has its macros emptied by an ordinary write.
  await replaceMacros(keyboard, await requireMacros(keyboard), []);
  return 'done';
}

export const debug = {
  commands: {
    'debug.resetEeprom': destructive(
      'Takes a snapshot, then resets the EEPROM.',
      'reset',
      (keyboard) => sendRestarting(keyboard, 'resetEeprom', 'reset-refused'),
      assertHasReset,
    ),

    'debug.jumpToBootloader': destructive(
      'Takes a snapshot, then starts the bootloader.',
      'flash',
      (keyboard) => {
        expectBootMode(keyboard);
        return sendRestarting(keyboard, 'jumpToBootloader', 'jump-refused');
      },
    ),

    'debug.clearMacros': destructive(
      'Takes a snapshot, then empties all macros.',
      'reset',
      clearMacros,
    ),

    'debug.benchmarkSwitches': command({
      summary: 'Times readings of the switch matrix.',
      access: 'matrix',
      input: { keyboard: keyboardId },
      run: async ({ keyboard }, hub, caller) =>
        benchmarkSwitches(hub.devices.get(keyboard), caller),
    }),
  },
} satisfies Feature;

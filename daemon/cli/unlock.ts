import { SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '../../protocol/client/client';
import type { KeyboardState } from '../../protocol/contract/state';
import { type KeyPlace, unlockKeyPlaces } from '../../protocol/features/lock/key-places';
import { lockProblems } from '../../protocol/firmware/problems';
import { describeKeycode, KC_TRNS } from '../../protocol/keycodes';
import { UsageError } from './arguments';
import { askYes } from './ask';
import { printError, printJson, printLine, type ReportFlags } from './output';
import { withClient } from './with-client';
import { notReadyError, settledKeyboard, withKeyboard } from './with-keyboard';

/** The keyboard would never report the release of an Enter that is still down at the start. */
const RELEASE_MS = 700;

const WARNING =
  'Unlocking cannot be cancelled, except by unplugging the keyboard, and it types nothing meanwhile.';
const LEFT_WAITING =
  'The keyboard types nothing until it is unlocked. Run "keywright unlock" again, or unplug it.';

interface UnlockFlags extends ReportFlags {
  readonly yes?: boolean;
  readonly hold?: boolean;
}

export function addUnlockCommands(program: Command): void {
  program
    .command('unlock')
    .description('unlock a Vial keyboard, for macros, the matrix tester and the bootloader')
    .option('--yes', 'start without asking')
    .option('--hold', 'have a virtual keyboard hold its keys itself')
    .option('--json', 'print { lock }')
    .action((flags: UnlockFlags, command: Command) =>
      withClient(command, async (client) =>
        unlock(client, await settledKeyboard(client, command), flags),
      ),
    );

  program
    .command('lock')
    .description('lock a Vial keyboard again')
    .option('--json', 'print { lock }')
    .action(async ({ json }: ReportFlags, command: Command) => {
      await withKeyboard(command, (client, keyboard) => client.call('lock.lock', { keyboard }));
      if (json) printJson({ lock: 'locked' });
      else printLine('The keyboard is locked.');
    });
}

async function unlock(client: Client, found: KeyboardState, flags: UnlockFlags): Promise<void> {
  const { id, name, isVirtual } = found;
  const report = (lock: string, text: string): void =>
    flags.json ? printJson({ lock }) : printLine(text);
  if (flags.hold && !isVirtual) throw new UsageError('--hold is only for virtual keyboards.');
  const isUnderWay = found.lock?.status === 'unlocking';
  if (!isUnderWay) {
    if (found.status !== 'ready') throw await notReadyError(client, found);
    const lock = found.capabilities.lock && (await client.call('lock.get', { keyboard: id }));
    if (!lock || lock.status === 'none') return report('none', `${name} has no lock.`);
    if (lock.status === 'unlocked') return report('unlocked', `${name} is unlocked already.`);
  }
  const keyboard = client.state.keyboards[id] ?? found;
  printError([
    isUnderWay ? `${name} is being unlocked already. ${WARNING}` : WARNING,
    'Hold these keys together for about 10 seconds, until the bar is full:',
    ...unlockKeyPlaces(keyboard).map((place) => `  ${describePlace(keyboard, place)}`),
    ...(isVirtual && !flags.hold
      ? ['This keyboard is virtual: add --hold, and it holds them itself.']
      : []),
  ]);
  if (!isUnderWay && !flags.yes && process.stdin.isTTY) await confirm();
  await client.call('lock.unlock', { keyboard: id });
  if (flags.hold) await client.call('demo.holdUnlockKeys', { keyboard: id });
  await showProgress(client, found);
  report('unlocked', `${name} is unlocked until you unplug it, or run "keywright lock".`);
}

function describePlace(keyboard: KeyboardState, { row, col, keycode = 0, area }: KeyPlace): string {
  const position = `row ${row}, column ${col}`;
  const where = area ? `${area.replace('-', ' ')} (${position})` : position;
  if (keyboard.status !== 'ready' || keycode <= KC_TRNS) return `the key at ${where}`;
  const { customKeycodes } = keyboard.definition.definition;
  const { legend, code } = describeKeycode(keycode, {
    numbering: keyboard.numbering,
    customKeycodes,
  });
  return `${legend.label.trim() || code}, at ${where}`;
}

async function confirm(): Promise<void> {
  if (!(await askYes('Start now?'))) throw new Error('The keyboard stays locked.');
  await sleep(RELEASE_MS);
}

/** Resolves once the keyboard is unlocked. */
async function showProgress(client: Client, { id, name }: KeyboardState): Promise<void> {
  const format = '[{bar}] {percentage}%';
  const bar = new SingleBar({ format, barsize: 30, noTTYOutput: true, linewrap: true });
  let isInterrupted = false;
  const interrupt = (): void => {
    isInterrupted = true;
    client.close();
  };
  bar.start(1, 0);
  process.once('SIGINT', interrupt);
  try {
    const last = await client.until(({ keyboards: { [id]: keyboard } }) => {
      if (!keyboard) throw new Error(`${name} was unplugged, and so is locked again.`);
      const { status, lock } = keyboard;
      if (lock?.status === 'unlocking') return void bar.update(lock.progress ?? 0);
      // One that was found in mid-unlock connects anew, and then has its lock read.
      const isRead =
        status === 'ready' ? Boolean(lock) || keyboard.isLoaded : status !== 'connecting';
      return isRead ? keyboard : undefined;
    });
    if (last.status !== 'ready') throw await notReadyError(client, last);
    if (last.lock?.status !== 'unlocked') throw lockProblems.error('unlock-failed');
    bar.update(1);
  } catch (error) {
    throw isInterrupted ? new Error(LEFT_WAITING, { cause: error }) : error;
  } finally {
    process.off('SIGINT', interrupt);
    bar.stop();
  }
}

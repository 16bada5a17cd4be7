import { type Command, InvalidArgumentError } from 'commander';
import { isForOtherKeyboard } from '../../protocol/features/backups/move/other-keyboard';
import type { Choices } from '../../protocol/features/backups/move/request';
import type { TrayKey } from '../../protocol/layout/move/view';
import { ONLY_NAMES, parseOnly } from '../../protocol/layout/only';
import { KeywrightError, messageOf, type Problem } from '../../protocol/problem';
import { ErrorWithAdvice, formatTable, printError } from './output';

export const MOVE_ADVICE = 'Add --move to put its keys in the same places on this keyboard.';

/** The lists of several `--only` add up. */
function addToOnly(text: string, earlier: string | undefined): string {
  const list = earlier === undefined ? text : `${earlier},${text}`;
  try {
    parseOnly(list);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
  return list;
}

export function addMoveOptions(command: Command): Command {
  return command
    .option('--move', "take another model's layout by the places of its keys")
    .option('--only <parts>', `take only these, from any model: ${ONLY_NAMES}`, addToOnly)
    .option(
      '--rematch',
      'move without the corrections that were made in the page, and forget them',
    );
}

export const choicesOf = ({ move, only, rematch }: Choices): Choices => ({
  move: move ?? rematch,
  only,
  rematch,
});

export function suggestMove(error: unknown): never {
  if (!(error instanceof KeywrightError && isForOtherKeyboard(error.problem))) throw error;
  throw new ErrorWithAdvice(error.message, `Nothing was written. ${MOVE_ADVICE}`, { cause: error });
}

/** Whether a note says that the keyboard would get stuck, lack needed keys, or type something else. */
export const strands = ({ code }: Problem): boolean =>
  ['layer-trap', 'base-replaced', 'typing-lost', 'own-slot'].includes(code);

export const unplacedAsJson = (tray: readonly TrayKey[]): object[] =>
  tray.map(({ row, col, keycodes }) => ({ row, col, keycodes }));

export function printUnplaced(tray: readonly TrayKey[]): void {
  if (tray.length === 0) return;
  const rows = tray.map(({ row, col, keycodes }) => [
    '',
    `key ${row},${col}`,
    keycodes.map(({ layer, name }) => (layer > 0 ? `layer ${layer}: ${name}` : name)).join('; '),
  ]);
  printError([
    `warning: Keys that found no place: ${tray.length}. Save + Load in the page lets you put them on a key.`,
    ...formatTable(rows),
  ]);
}

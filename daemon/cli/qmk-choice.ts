import type { Command } from 'commander';
import type { QmkChoice } from '../../protocol/features/qmk-files';
import type { SaveFormat } from '../../protocol/formats/layout-file/schema';
import { KeywrightError } from '../../protocol/problem';
import { UsageError } from './arguments';
import { ErrorWithAdvice } from './output';

export function addQmkOptions(command: Command): Command {
  return command
    .option('--qmk-keyboard <name>', "for --format qmk: QMK's keyboard, such as crkbd/rev1")
    .option('--qmk-layout <name>', "for --format qmk: QMK's layout, such as LAYOUT_split_3x6_3");
}

export function qmkChoiceOf({ qmkKeyboard, qmkLayout }: QmkChoice, format: SaveFormat): QmkChoice {
  if (format !== 'qmk' && (qmkKeyboard ?? qmkLayout) !== undefined) {
    throw new UsageError('--qmk-keyboard and --qmk-layout need --format qmk.');
  }
  return { qmkKeyboard, qmkLayout };
}

const ADVICE = new Map([
  ['qmk-name-keyboard', 'If QMK has it under other ids, name it with --qmk-keyboard.'],
  ['qmk-choose-keyboard', 'Choose one with --qmk-keyboard.'],
  ['qmk-choose-layout', 'Choose one with --qmk-layout.'],
]);

/** Throws again, with the flag that answers the question where the error is one. */
export function suggestQmkChoice(error: unknown): never {
  const advice = error instanceof KeywrightError && ADVICE.get(error.code);
  throw advice ? new ErrorWithAdvice(error.message, advice, { cause: error }) : error;
}

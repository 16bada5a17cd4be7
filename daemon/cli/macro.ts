import { Argument, type Command } from 'commander';
import type { MacroReport } from '../../protocol/features/macros/feature';
import { parseIndex } from './arguments';
import { printDocument, printError, printJson, printLine } from './output';
import { withEditedKeyboard } from './recorded-keyboard';
import { withKeyboard } from './with-keyboard';

const CHOICES = ['finish', 'undo', 'forget'] as const;

interface Flags {
  readonly json?: boolean;
}

export function addMacroCommand(program: Command): void {
  const macro = program.command('macro').description('read and write macros');
  const numbered = (name: string): Command =>
    macro
      .command(name)
      .argument('<n>', 'the macro, from 0', parseIndex)
      .option('--json', 'print { index, script, sizeBytes }');

  numbered('get')
    .description("print one macro's script")
    .action(async (index: number, flags: Flags, command: Command) => {
      const report = await withKeyboard(command, (client, keyboard) =>
        client.call('macros.get', { keyboard, index }),
      );
      printMacro(index, report, flags);
    });

  numbered('set')
    .description('write one macro, and print its script')
    .argument('<script>', 'such as "Hello{KC_ENT}"; put -- before one that starts with a dash')
    .action(async (index: number, script: string, flags: Flags, command: Command) => {
      const report = await withEditedKeyboard(command, (client, keyboard) =>
        client.call('macros.set', { keyboard, index, script }),
      );
      printMacro(index, report, flags);
    });

  macro
    .command('private')
    .description('keep no copy of one macro on this computer, and delete those that there are')
    .argument('<n>', 'the macro, from 0', parseIndex)
    .option('--off', 'keep copies of it again')
    .option('--json', 'print { index, isPrivate }')
    .action(async (index: number, { off, json }: Flags & { off?: boolean }, command: Command) => {
      const isPrivate = !off;
      const keepsNone = await withKeyboard(command, async (client, keyboard) => {
        await client.call('history.setPrivate', { keyboard, index, isPrivate });
        return (await client.call('history.privacy', {})).macros === 'omit';
      });
      if (json) printJson({ index, isPrivate });
      else printLine(describeMark(index, isPrivate, keepsNone));
    });

  macro
    .command('repair')
    .description('make damaged macros play again, keeping those that are whole')
    .option('--json', 'print { wasDamaged }')
    .action(async ({ json }: Flags, command: Command) => {
      const { wasDamaged } = await withKeyboard(command, (client, keyboard) =>
        client.call('macros.repair', { keyboard }),
      );
      if (json) printJson({ wasDamaged });
      else printLine(wasDamaged ? 'The macros are repaired.' : 'The macros are not damaged.');
    });

  macro
    .command('recover')
    .description('settle an interrupted save that could not be resumed unasked')
    .addArgument(new Argument('<choice>', 'what to do with it').choices(CHOICES))
    .action(async (choice: (typeof CHOICES)[number], _: Flags, command: Command) => {
      await withKeyboard(command, (client, keyboard) =>
        client.call('macros.recover', { keyboard, choice }),
      );
      printLine('The interrupted save is settled.');
    });
}

function describeMark(index: number, isPrivate: boolean, keepsNone: boolean): string {
  if (isPrivate) {
    return `M${index} is private. No copy is kept on this computer, so it cannot be brought back after a reflash.`;
  }
  const effect = keepsNone
    ? 'You chose to store no macros, so there is still no copy of it.'
    : 'Snapshots hold it from now on.';
  return `M${index} is not private. ${effect}`;
}

function printMacro(index: number, { warnings, ...macro }: MacroReport, { json }: Flags): void {
  for (const { message } of warnings) printError(`warning: ${message}`);
  if (json) printJson({ index, ...macro });
  else printDocument(macro.script);
}

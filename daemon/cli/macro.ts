import { Argument, type Command } from 'commander';
import type { MacroReport } from '../../protocol/features/macros/feature';
import { indexOf, numberOrName } from './names';
import { printDocument, printError, printJson, printLine, type ReportFlags } from './output';
import { withEditedKeyboard } from './recorded-keyboard';
import { withKeyboard } from './with-keyboard';

const CHOICES = ['finish', 'undo', 'forget'] as const;

const WHICH = "the macro's number, from 0, or its name";

type Given = number | string;

export function addMacroCommand(program: Command): void {
  const macro = program.command('macro').description('read and write macros');
  const numbered = (name: string): Command =>
    macro
      .command(name)
      .argument('<n>', WHICH, numberOrName('macros'))
      .option('--json', 'print { index, script, sizeBytes }');

  numbered('get')
    .description("print one macro's script")
    .action(async (given: Given, flags: ReportFlags, command: Command) => {
      const { index, report } = await withKeyboard(command, async (client, keyboard) => {
        const index = await indexOf(client, keyboard, 'macros', given);
        return { index, report: await client.call('macros.get', { keyboard, index }) };
      });
      printMacro(index, report, flags);
    });

  numbered('set')
    .description('write one macro, and print its script')
    .argument(
      '<script>',
      'what it types, such as "Hello{KC_ENT}"; put -- before one that starts with a dash',
    )
    .action(async (given: Given, script: string, flags: ReportFlags, command: Command) => {
      const { index, report } = await withEditedKeyboard(command, async (client, keyboard) => {
        const index = await indexOf(client, keyboard, 'macros', given);
        return { index, report: await client.call('macros.set', { keyboard, index, script }) };
      });
      printMacro(index, report, flags);
    });

  macro
    .command('private')
    .description('keep no copy of one macro on this computer, and delete those that there are')
    .argument('<n>', WHICH, numberOrName('macros'))
    .option('--off', 'keep copies of it again')
    .option('--json', 'print { index, isPrivate }')
    .action(
      async (given: Given, { off, json }: ReportFlags & { off?: boolean }, command: Command) => {
        const isPrivate = !off;
        const { index, keepsNone } = await withKeyboard(command, async (client, keyboard) => {
          const index = await indexOf(client, keyboard, 'macros', given);
          await client.call('history.setPrivate', { keyboard, index, isPrivate });
          return { index, keepsNone: (await client.call('history.privacy', {})).macros === 'omit' };
        });
        if (json) printJson({ index, isPrivate });
        else printLine(describeMark(index, isPrivate, keepsNone));
      },
    );

  macro
    .command('repair')
    .description('make damaged macros play again, keeping those that are whole')
    .option('--json', 'print { wasDamaged }')
    .action(async ({ json }: ReportFlags, command: Command) => {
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
    .action(async (choice: (typeof CHOICES)[number], _: ReportFlags, command: Command) => {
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

function printMacro(
  index: number,
  { warnings, ...macro }: MacroReport,
  { json }: ReportFlags,
): void {
  for (const { message } of warnings) printError(`warning: ${message}`);
  if (json) printJson({ index, ...macro });
  else printDocument(macro.script);
}

import type { Command } from 'commander';
import { UsageError } from './arguments';
import { printError, printJson, printLine, type ReportFlags } from './output';
import { labelledKeyboards, withKeyboard } from './with-keyboard';

interface NameFlags extends ReportFlags {
  readonly clear?: boolean;
}

export function addNicknameCommand(program: Command): void {
  program
    .command('nickname')
    .description('print or change the name of a keyboard, which --device then takes')
    .argument('[name]', 'the new name, such as "Office"')
    .option('--clear', 'take its name away')
    .option('--json', 'print { id, name, nickname }')
    .action(nickname);
}

async function nickname(
  given: string | undefined,
  flags: NameFlags,
  command: Command,
): Promise<void> {
  if (given !== undefined && flags.clear) throw new UsageError('Give a name or --clear, not both.');
  if (given?.trim() === '') throw new UsageError('The name is empty. --clear takes a name away.');
  const { id, label, name } = await withKeyboard(command, async (client, keyboard) => {
    if (given !== undefined || flags.clear) {
      const named = await client.call('keyboards.rename', { keyboard, name: given ?? '' });
      if (named.name && named.hasLookalike) {
        printError(
          'note: This keyboard has no serial number of its own, and another of its model may have the same keys. Change one of its keys, or the name may have to be given again after a replug.',
        );
      }
    }
    const found = (await labelledKeyboards(client)).find((each) => each.id === keyboard);
    if (!found) throw new Error('The keyboard was unplugged. Plug it in again.');
    return found;
  });
  if (flags.json) printJson({ id, name, nickname: label?.name ?? null });
  else if (label?.name) printLine(label.name);
  else printError(`${name} has no name of its own.`);
}

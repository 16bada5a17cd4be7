import type { Command } from 'commander';
import { parsePath } from '../arguments';
import { formatOption } from '../layout-output';
import { addQmkOptions } from '../qmk-choice';

const PARTIAL_HELP = 'go on with what can be read, and take the rest as empty';

const withDefinition = (command: Command): Command =>
  command.option(
    '--definition <file>',
    "the keyboard's definition, where none is found",
    parsePath,
  );

/** The commands on layout files. They need no keyboard and no daemon, and load only when run. */
export function addFileCommands(program: Command): void {
  withDefinition(program.command('show'))
    .description(
      "draw a layout file's layers as text, with no keyboard; git can use it as textconv",
    )
    .argument('<file>', 'the layout file, or a share link', parsePath)
    .option('--json', 'print JSON')
    .action(async (file, flags, command) => (await import('./show')).show(file, flags, command));

  withDefinition(program.command('diff'))
    .description('name the differences between two layout files, with no keyboard')
    .argument('<a>', 'the earlier layout file, or a share link', parsePath)
    .argument('<b>', 'the later one', parsePath)
    .option('--partial', PARTIAL_HELP)
    .option('--json', 'print JSON')
    .action(async (a, b, flags, command) => (await import('./diff')).diff(a, b, flags, command));

  addQmkOptions(withDefinition(program.command('convert')))
    .description('write a layout file in another format, with no keyboard')
    .argument('<file>', 'the layout file, or a share link', parsePath)
    .argument('[out]', 'where to write it; stdout without one', parsePath)
    .addOption(formatOption())
    .option('--no-macros', 'leave the macros out')
    .option('--partial', PARTIAL_HELP)
    .option('--force', 'replace a file that exists')
    .action(async (file, out, flags, command) =>
      (await import('./convert')).convert(file, out, flags, command),
    );
}

import type { Command } from 'commander';
import { parsePath } from './arguments';
import type { AddFlags } from './definitions-add';
import type { ChooseFlags } from './definitions-choose';
import { commonOptions } from './options';
import type { ReportFlags } from './output';

export function addDefinitionsCommand(program: Command): void {
  const definitions = program
    .command('definitions')
    .description('check keyboard definitions, add drafts and fill the catalog');
  const subcommand = (name: string, description: string): Command =>
    definitions.command(name).description(description).option('--json', 'print the result as JSON');

  subcommand('check', 'say what is wrong with definition files')
    .argument('<file...>', 'v2 or v3 definitions, in source or built form')
    .action(async (files: string[], flags: ReportFlags) => {
      const { checkFiles } = await import('./definitions-check');
      await checkFiles(files, flags);
    });

  subcommand('add', 'add a definition as a draft, which wins over the catalog')
    .argument(
      '<file>',
      'a v2 or v3 definition, in source or built form, or a zip with some',
      parsePath,
    )
    .option(
      '--pick <path>',
      'the file to take from a zip; by default, the one that fits the keyboard',
    )
    .action(async (file: string, flags: AddFlags, command: Command) => {
      const { addDraft } = await import('./definitions-add');
      await addDraft(file, flags, command);
    });

  subcommand(
    'choose',
    "list the definitions on offer for a keyboard, QMK's among them, or take one",
  )
    .argument('[choice]', 'from the list, such as "catalog" or "crkbd/rev1"')
    .option('--layout <name>', "a layout of QMK's keyboard; by default, the one with the most keys")
    .action(async (choice: string | undefined, flags: ChooseFlags, command: Command) => {
      const { chooseDefinition } = await import('./definitions-choose');
      await chooseDefinition(choice, flags, command);
    });

  subcommand('import', 'add a folder or archive of definitions to the catalog')
    .argument('<folder|tar.gz>', 'searched for .json files at any depth', parsePath)
    .action(async (path: string, flags: ReportFlags, command: Command) => {
      const { importFrom } = await import('./definitions-catalog');
      await importFrom(path, commonOptions(command), flags);
    });

  subcommand('sync', "fetch the whole catalog and the makers' own files, for use offline").action(
    async (flags: ReportFlags, command: Command) => {
      const { sync } = await import('./definitions-catalog');
      await sync(commonOptions(command), flags);
    },
  );
}

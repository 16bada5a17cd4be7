import type { Command } from 'commander';
import { parsePath } from './arguments';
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
    .argument('<file>', 'a v2 or v3 definition, in source or built form', parsePath)
    .action(async (file: string, flags: ReportFlags, command: Command) => {
      const { addDraft } = await import('./definitions-add');
      await addDraft(file, commonOptions(command), flags);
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

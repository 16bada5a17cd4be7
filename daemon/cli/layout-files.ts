import { type Command, Option } from 'commander';
import { basename } from 'node:path';
import { decodeText } from '../../protocol/formats/text';
import { readInputFile } from '../files';
import { parsePath, UsageError } from './arguments';
import {
  addLoadOptions,
  type LoadFlags,
  previewOrLoad,
  printExport,
  printOutcome,
  withRecordedKeyboard,
} from './layout-output';

interface Flags extends LoadFlags {
  readonly finish?: boolean;
  readonly undo?: boolean;
}

export function addLayoutFileCommands(program: Command): void {
  program
    .command('save')
    .description('save all that the keyboard holds as a layout file, which VIA opens too')
    .argument('[file]', 'where to write it; stdout without one', parsePath)
    .option('--no-macros', 'leave the macros out')
    .action((file: string | undefined, { macros }: { macros: boolean }, command: Command) =>
      withRecordedKeyboard(command, async (client, keyboard) =>
        printExport(await client.call('layout.save', { keyboard, macros }), file),
      ),
    );

  addLoadOptions(program.command('load'))
    .description('load a layout file of Keywright, VIA or Keychron Launcher, without asking')
    .argument('[file]', 'the layout file', parsePath)
    .addOption(new Option('--finish', 'finish a load that was cut off').conflicts('dryRun'))
    .addOption(new Option('--undo', 'undo a load that was cut off').conflicts(['dryRun', 'finish']))
    .action(load);
}

async function load(file: string | undefined, flags: Flags, command: Command): Promise<void> {
  const way = flags.finish ? 'finish' : flags.undo ? 'undo' : undefined;
  if (way && file === undefined) {
    return withRecordedKeyboard(command, async (client, keyboard) =>
      printOutcome(await client.call('layout.resume', { keyboard, way }), flags),
    );
  }
  if (way || file === undefined) throw new UsageError('Give either a file, --finish or --undo.');
  const layout = { fileName: basename(file), text: decodeText(await readInputFile(file)) };
  await withRecordedKeyboard(command, async (client, keyboard) =>
    previewOrLoad(await client.call('layout.preview', { keyboard, ...layout }), flags, () =>
      client.call('layout.load', { keyboard, ...layout, partial: flags.partial }),
    ),
  );
}

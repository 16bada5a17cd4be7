import { type Command, Option } from 'commander';
import { stat } from 'node:fs/promises';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import type { QmkChoice } from '../../protocol/features/qmk-files';
import type { SaveFormat } from '../../protocol/formats/layout-file/schema';
import { parsePath, UsageError } from './arguments';
import { readLayoutInput } from './layout-input';
import {
  addLoadOptions,
  formatFor,
  formatOption,
  type LoadFlags,
  previewOrLoad,
  printExport,
  printLoadResult,
} from './layout-output';
import { addMoveOptions, choicesOf, suggestMove } from './move';
import { addQmkOptions, qmkChoiceOf, suggestQmkChoice } from './qmk-choice';
import { readyKeyboard, suggestForce, withRecordedKeyboard } from './recorded-keyboard';
import { assertNoUnreadPartLost } from './unread-backup';

interface Flags extends LoadFlags {
  readonly finish?: boolean;
  readonly undo?: boolean;
}

/** What was cut off is finished or undone whole, so these would be ignored. */
const FOR_A_FILE = ['dryRun', 'move', 'only', 'rematch'];

export function addLayoutFileCommands(program: Command): void {
  addQmkOptions(program.command('save'))
    .description('save all that the keyboard holds as a layout file, or as one for Vial or QMK')
    .argument('[file]', 'where to write it; stdout without one', parsePath)
    .addOption(formatOption())
    .option('--no-macros', 'leave the macros out')
    .option('--force', 'replace the file even while the keyboard looks wiped')
    .action(save);

  addMoveOptions(addLoadOptions(program.command('load')))
    .description(
      'load a layout file of Keywright, VIA, Vial, QMK or Keychron Launcher, without asking',
    )
    .argument('[file]', 'the layout file, or a share link in quotes', parsePath)
    .addOption(
      new Option('--finish', 'finish a load or an edit that was cut off').conflicts(FOR_A_FILE),
    )
    .addOption(
      new Option('--undo', 'undo a load or an edit that was cut off').conflicts([
        ...FOR_A_FILE,
        'finish',
      ]),
    )
    .action(load);
}

function save(
  file: string | undefined,
  flags: { macros: boolean; force?: boolean; format?: SaveFormat } & QmkChoice,
  command: Command,
): Promise<void> {
  const { macros, force } = flags;
  const format = formatFor(file, flags.format);
  const choice = qmkChoiceOf(flags, format);
  return withRecordedKeyboard(command, async (client, keyboard) => {
    const saved = await client
      .call('layout.save', { keyboard, macros, format, ...choice })
      .catch(suggestQmkChoice);
    const state = readyKeyboard(client, keyboard);
    if (file !== undefined && !force) {
      await assertNoBackupLost(state, file);
      // Only our own format says which parts the keyboard did not report.
      const ownText = async (): Promise<string> =>
        (format === 'keywright' ? saved : await client.call('layout.save', { keyboard, macros }))
          .text;
      const hasGaps = saved.warnings.some(({ code }) => code.startsWith('skipped-'));
      if (state && hasGaps) await assertNoUnreadPartLost(state, await ownText(), file);
    }
    await printExport(saved, file);
  });
}

/** The file may be the only copy of what the keyboard has lost. */
async function assertNoBackupLost(
  keyboard: ReadyKeyboard | undefined,
  file: string,
): Promise<void> {
  const { looksWiped, recovery, interruptedLoad } = keyboard?.history ?? {};
  if (!looksWiped && interruptedLoad === undefined) return;
  // If the file cannot be examined, the attempt to write it will report why.
  const existing = await stat(file).catch(() => undefined);
  if (!existing?.isFile() || existing.size === 0) return;
  const [state, way] =
    interruptedLoad === undefined
      ? ['looks wiped', `"keywright restore ${recovery?.id}" brings its layout back`]
      : ['holds a half-written layout', '"keywright load --finish" or "--undo" mends it'];
  throw new Error(
    `${keyboard?.name} ${state}, so ${file} was not replaced. ${way}. To save what it holds now, name another file or add --force.`,
  );
}

async function load(file: string | undefined, flags: Flags, command: Command): Promise<void> {
  const { partial, force } = flags;
  const way = flags.finish ? 'finish' : flags.undo ? 'undo' : undefined;
  if (way && file === undefined) {
    return withRecordedKeyboard(command, async (client, keyboard) =>
      printLoadResult(
        await client.call('layout.resume', { keyboard, way, force }).catch(suggestForce),
        flags,
      ),
    );
  }
  if (way || file === undefined) throw new UsageError('Give either a file, --finish or --undo.');
  const layout = await readLayoutInput(file);
  await withRecordedKeyboard(command, async (client, keyboard) =>
    previewOrLoad(
      await client
        .call('layout.preview', { keyboard, ...layout, ...choicesOf(flags) })
        .catch(suggestMove),
      flags,
      () =>
        client.call('layout.load', { keyboard, ...layout, ...choicesOf(flags), partial, force }),
    ),
  );
}

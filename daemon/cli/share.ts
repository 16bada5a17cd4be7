import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_PORT } from '../../protocol/contract/site';
import type { Exported } from '../../protocol/features/backups/export';
import { parseSite } from '../../protocol/formats/share/site';
import { messageOf } from '../../protocol/problem';
import { findDaemon } from '../daemon-record';
import { parsePath } from './arguments';
import type { OpenFlags } from './files/open';
import { commonOptions } from './options';
import { printError, printJson, printLine, type ReportFlags } from './output';
import { withRecordedKeyboard } from './recorded-keyboard';

type Flags = OpenFlags & ReportFlags & { readonly site?: string };

const NO_MACROS = 'Macros are left out.';
const NEEDS_KEYWRIGHT =
  'The receiver needs Keywright. For a link that opens in any browser, name a hosted Keywright with --site URL.';

function parseSiteOption(text: string): string {
  try {
    return parseSite(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

export function addShareCommand(program: Command): void {
  program
    .command('share')
    .description("print a link that holds the keyboard's layout, or a file's, without macros")
    .argument('[file]', 'a layout file or a link; the keyboard without one', parsePath)
    .option(
      '--site <url>',
      'the hosted Keywright where it opens; else the local page',
      parseSiteOption,
    )
    .option(
      '--definition <file>',
      "the definition of the file's keyboard, where none is found",
      parsePath,
    )
    .option('--partial', 'go on with what can be read of the file, and take the rest as empty')
    .option('--json', 'print { link, notes }')
    .action(share);
}

async function share(file: string | undefined, flags: Flags, command: Command): Promise<void> {
  const { toLink } = await import('../../protocol/layout/share/to-link');
  const site = flags.site ?? (await localSite(command));
  function print(saved: Exported): void {
    const { link, warnings } = toLink(site, saved);
    const facts = [NO_MACROS, ...(flags.site ? [] : [NEEDS_KEYWRIGHT])];
    const messages = warnings.map(({ message }) => message);
    if (flags.json) return printJson({ link, notes: [...facts, ...messages] });
    printLine(link);
    for (const line of [...facts, ...messages.map((text) => `warning: ${text}`)]) printError(line);
  }
  if (file !== undefined) return print(await savedAgain(file, flags, command));
  await withRecordedKeyboard(command, async (client, keyboard) =>
    print(await client.call('layout.save', { keyboard, macros: false })),
  );
}

/** The address of the daemon that runs, or else the one that a daemon has by default. */
async function localSite(command: Command): Promise<string> {
  const daemon = await findDaemon(commonOptions(command).dataDir);
  return daemon?.url ?? `http://127.0.0.1:${DEFAULT_PORT}`;
}

async function savedAgain(file: string, flags: Flags, command: Command): Promise<Exported> {
  const { assertWhole, openFiles } = await import('./files/open');
  const { convertOpened } = await import('../../protocol/features/backups/convert');
  const [opened] = await openFiles([file], flags, command);
  if (!opened) throw new Error(`${file} was not opened.`);
  assertWhole(opened, flags);
  const saved = convertOpened(opened, { format: 'keywright', macros: false });
  return { ...saved, warnings: [...opened.notes, ...saved.warnings] };
}

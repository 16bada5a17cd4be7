import { type Command, Option } from 'commander';
import { SEARCH_SYSTEMS } from '../../../protocol/keycodes/search/systems';
import { parseIndex } from '../arguments';

const DEFAULT_LIMIT = 10;

const thisSystem = (): string =>
  process.platform === 'darwin' ? 'mac' : process.platform === 'win32' ? 'windows' : 'linux';

/** The search's word lists load only when it is run. */
export function addKeysCommand(program: Command): void {
  program
    .command('keys')
    .description('find keycodes by what they do, best match first')
    .argument(
      '<words...>',
      'what to look for, such as: volume up, ctrl+w, paste, or "esc, hold ctrl"',
    )
    .addOption(
      new Option('--system <name>', 'whose shortcuts are meant by "paste" and the like')
        .choices(SEARCH_SYSTEMS)
        .default(thisSystem()),
    )
    .option('--layout <id>', "the computer's keyboard layout, such as german", 'us')
    .option('--limit <n>', 'the most matches to print; 0 prints all', parseIndex, DEFAULT_LIMIT)
    .option('--json', 'print [{ name, value, label, description }]')
    .action(async (words, flags, command) => (await import('./find')).find(words, flags, command));
}

import { type Command, InvalidArgumentError } from 'commander';
import type { Client } from '../../protocol/client/client';
import {
  indexesNamed,
  isNumberOf,
  NAME_KINDS,
  type NameKind,
  type Names,
} from '../../protocol/layout/names';
import { isBlankName, tidyName } from '../../protocol/typed-name';
import { parseIndex, UsageError } from './arguments';
import { formatTable, printJson, printLine, type ReportFlags } from './output';
import { withEditedKeyboard } from './recorded-keyboard';
import { withKeyboard } from './with-keyboard';

const NOUNS = { layers: 'layer', macros: 'macro' } as const;

/** Takes a number or a name. Which one a name stands for is known only with the keyboard. */
export const numberOrName =
  (kind: NameKind) =>
  (typed: string): number | string => {
    if (isBlankName(typed)) throw new InvalidArgumentError('Expected a number or a name.');
    const text = tidyName(typed);
    return isNumberOf(kind, text) ? parseIndex(text.normalize('NFKC')) : text;
  };

const rowsOf = (names: Names, kind: NameKind): string[][] =>
  names[kind].flatMap((name, index) => (name ? [[`${NOUNS[kind]} ${index}`, name]] : []));

/** The number of the layer or macro that the user means. */
export async function indexOf(
  client: Client,
  keyboard: string,
  kind: NameKind,
  given: number | string,
): Promise<number> {
  if (typeof given === 'number') return given;
  const names = await client.call('names.list', { keyboard });
  const [first, second] = indexesNamed(names[kind], given);
  if (first !== undefined && second === undefined) return first;
  if (first === undefined && /^\d{1,9}$/.test(given)) return Number(given);
  const noun = NOUNS[kind];
  const known = formatTable(rowsOf(names, kind).map((row) => ['', ...row]));
  if (first !== undefined) {
    throw new UsageError(`Several ${noun}s are called "${given}". Give its number:`, known);
  }
  const advice = known[0] ? 'Give its number, or one of these names:' : 'Give its number, from 0.';
  throw new UsageError(`No ${noun} is called "${given}". ${advice}`, known);
}

export function addNamesCommand(program: Command): void {
  const names = program.command('names').description('list and set the names of layers and macros');

  names
    .command('list', { isDefault: true })
    .description('print the names')
    .option('--json', 'print { layers, macros }, each a list by number')
    .action(async ({ json }: ReportFlags, command: Command) => {
      const all = await withKeyboard(command, (client, keyboard) =>
        client.call('names.list', { keyboard }),
      );
      const rows = NAME_KINDS.flatMap((kind) => rowsOf(all, kind));
      if (json) printJson(all);
      else if (rows.length > 0) printLine(formatTable(rows));
      else printLine('Nothing has a name yet. Give one with: keywright names layer 1 Nav');
    });

  for (const kind of NAME_KINDS) {
    const noun = NOUNS[kind];
    names
      .command(noun)
      .description(`name one ${noun}`)
      .argument(`<${noun}>`, 'its number, from 0, or its present name', numberOrName(kind))
      .argument('<name>', 'the new name; "" takes the name away')
      .option('--json', 'print { index, name }')
      .action(
        async (given: number | string, typed: string, { json }: ReportFlags, command: Command) => {
          const { index, name } = await withEditedKeyboard(command, async (client, keyboard) => {
            const index = await indexOf(client, keyboard, kind, given);
            const named = await client.call('names.set', { keyboard, kind, index, name: typed });
            return { index, ...named };
          });
          const subject = `${kind === 'layers' ? 'Layer' : 'Macro'} ${index}`;
          if (json) printJson({ index, name });
          else printLine(name ? `${subject} is called "${name}".` : `${subject} has no name.`);
        },
      );
  }
}

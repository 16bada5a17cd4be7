import type { Argument, Command, Option } from 'commander';
import { createProgram } from '../../daemon/cli/program';
import { table } from './table';

/** These defaults depend on the computer, and the page must come out the same on every one. */
const LOCAL_DEFAULTS: Readonly<Record<string, string>> = {
  '--data-dir': 'your [data folder](database.md)',
  '--system': "this computer's",
};

/** A JSON shape, a flag or an address, which the page sets as code. */
const CODE = /\[?\{ .* \}\]?|(?<![\w-])--[a-z][a-z-]*(?![a-z"-])|https?:\/\/[\w.]*\w/g;

function sentence(help: string): string {
  const text = help.replace(CODE, '`$&`').replace(/^[a-z](?!\d)/, (first) => first.toUpperCase());
  return text === '' || text.endsWith('.') ? text : `${text}.`;
}

function meaningOf(item: Argument | Option): string {
  const { description, argChoices, defaultValue } = item;
  const choices = argChoices?.map((choice) => `\`${choice}\``).join(', ');
  const isPlain = typeof defaultValue === 'string' || typeof defaultValue === 'number';
  const byDefault = LOCAL_DEFAULTS[`--${item.name()}`] ?? (isPlain && `\`${defaultValue}\``);
  return [
    sentence(description),
    choices && `One of ${choices}.`,
    byDefault && `The default is ${byDefault}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const nameOf = (argument: Argument): string =>
  argument.name().toUpperCase() + (argument.variadic ? '...' : '');

const flagsOf = ({ flags }: Option): string =>
  flags.replace(/<(.*)>|\[.*\]/, (whole, value?: string) => (value ?? whole).toUpperCase());

const optionRows = ({ options }: Command): string[][] =>
  options.filter(({ hidden }) => !hidden).map((each) => [`\`${flagsOf(each)}\``, meaningOf(each)]);

function sectionsOf(command: Command, path: readonly string[]): string[] {
  const { registeredArguments: args, commands } = command;
  const rows = args.map((each) => [`\`${nameOf(each)}\``, meaningOf(each)]);
  rows.push(...optionRows(command));
  const usage = args.map((each) => (each.required ? nameOf(each) : `[${nameOf(each)}]`));
  const isOnlyGroup = commands.length > 0 && rows.length === 0;
  const description = sentence(command.description());
  return [
    `${path.length === 1 ? '###' : '####'} ${path.join(' ')}`,
    isOnlyGroup
      ? description
      : `\`${['keywright', ...path, ...usage].join(' ')}\`\n\n${description}`,
    ...(rows.length > 0 ? [table(['Takes', 'Meaning'], rows)] : []),
    ...commands.flatMap((each) => sectionsOf(each, [...path, each.name()])),
  ];
}

/** The command line's commands and options, in Markdown, with the words of `--help`. */
export function cliCommands(): string {
  const program = createProgram();
  const overview = program.commands.map((command) => [
    `[\`${command.name()}\`](#${command.name()})`,
    sentence(command.description()),
  ]);
  return [
    '## Common options',
    'Every command takes these, before or after its name.',
    table(['Option', 'Meaning'], optionRows(program)),
    '## Commands',
    table(['Command', 'What it does'], overview),
    ...program.commands.flatMap((command) => sectionsOf(command, [command.name()])),
  ].join('\n\n');
}

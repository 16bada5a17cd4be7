import type { Command } from 'commander';
import { parsePosition, type Position } from './arguments';
import { numberOrName } from './names';
import { printJson, printLine, type ReportFlags } from './output';

/** A command whose first arguments are LAYER and ROW,COL. */
export function addKeyCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument('<layer>', "the layer's number, from 0, or its name", numberOrName('layers'))
    .argument('<row,col>', "the key's place in the switch matrix, from 0,0", parsePosition)
    .option('--json', 'print { layer, row, col, name, value }');
}

export function printKey(
  key: Position & { readonly layer: number },
  { name, value }: { readonly name: string; readonly value: number },
  { json }: ReportFlags,
): void {
  if (json) printJson({ ...key, name, value });
  else printLine(name);
}

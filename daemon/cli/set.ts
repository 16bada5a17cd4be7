import type { Command } from 'commander';
import type { Position } from './arguments';
import { addKeyCommand, printKey } from './key-command';
import { indexOf } from './names';
import type { ReportFlags } from './output';
import { withEditedKeyboard } from './recorded-keyboard';

export function addSetCommand(program: Command): void {
  addKeyCommand(program, 'set')
    .description('give one key a keycode, and print its name')
    .argument('<keycode>', 'as QMK writes it: KC_ESC, "LT(1,KC_SPC)" or 0x5701')
    .action(set);
}

async function set(
  given: number | string,
  position: Position,
  keycode: string,
  flags: ReportFlags,
  command: Command,
): Promise<void> {
  const { key, written } = await withEditedKeyboard(command, async (client, keyboard) => {
    const key = { layer: await indexOf(client, keyboard, 'layers', given), ...position };
    return { key, written: await client.call('keymap.set', { keyboard, ...key, keycode }) };
  });
  printKey(key, written, flags);
}

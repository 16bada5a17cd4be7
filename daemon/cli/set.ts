import type { Command } from 'commander';
import type { Position } from './arguments';
import { addKeyCommand, printKey, type KeyFlags } from './key-command';
import { withEditedKeyboard } from './recorded-keyboard';

export function addSetCommand(program: Command): void {
  addKeyCommand(program, 'set')
    .description('give one key a keycode, and print its name')
    .argument('<keycode>', 'as QMK writes it: KC_ESC, "LT(1,KC_SPC)" or 0x5701')
    .action(set);
}

async function set(
  layer: number,
  position: Position,
  keycode: string,
  flags: KeyFlags,
  command: Command,
): Promise<void> {
  const key = { layer, ...position };
  const written = await withEditedKeyboard(command, (client, keyboard) =>
    client.call('keymap.set', { keyboard, ...key, keycode }),
  );
  printKey(key, written, flags);
}

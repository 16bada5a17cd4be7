import type { Command } from 'commander';
import type { Position } from './arguments';
import { addKeyCommand, printKey, type KeyFlags } from './key-command';
import { withKeyboard } from './with-keyboard';

export function addGetCommand(program: Command): void {
  addKeyCommand(program, 'get')
    .description("print one key's keycode")
    .action(async (layer: number, position: Position, flags: KeyFlags, command: Command) => {
      const key = { layer, ...position };
      const keycode = await withKeyboard(command, (client, keyboard) =>
        client.call('keymap.get', { keyboard, ...key }),
      );
      printKey(key, keycode, flags);
    });
}

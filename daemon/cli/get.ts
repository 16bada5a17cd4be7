import type { Command } from 'commander';
import type { Position } from './arguments';
import { addKeyCommand, printKey } from './key-command';
import { indexOf } from './names';
import type { ReportFlags } from './output';
import { withKeyboard } from './with-keyboard';

export function addGetCommand(program: Command): void {
  addKeyCommand(program, 'get')
    .description("print one key's keycode")
    .action(
      async (given: number | string, position: Position, flags: ReportFlags, command: Command) => {
        const { key, keycode } = await withKeyboard(command, async (client, keyboard) => {
          const key = { layer: await indexOf(client, keyboard, 'layers', given), ...position };
          return { key, keycode: await client.call('keymap.get', { keyboard, ...key }) };
        });
        printKey(key, keycode, flags);
      },
    );
}

import type { Command } from 'commander';
import { parsePath } from '../arguments';
import { FORCE_HELP } from '../recorded-keyboard';

/** The image and progress libraries load only for these commands. */
const actions = (): Promise<typeof import('./actions')> => import('./actions');

export function addTransferCommands(program: Command): void {
  const add = (name: string, description: string, file: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('<file>', file, parsePath)
      .option('--serial-port <name>', 'the port to use where Keywright cannot tell');

  add('lights', 'save an animation to the light matrix', 'a .tabml file').action(
    async (file, flags, command) => (await actions()).lights(file, flags, command),
  );

  add('screen', 'save to the screen', 'a screen file, or a PNG, JPEG or BMP image')
    .option('--format <format>', 'what an image becomes, such as ABKT')
    .action(async (file, flags, command) => (await actions()).screen(file, flags, command));

  add('flash', 'take a snapshot, then flash firmware', 'a .uf2 file')
    .option('--boot', 'flash the device that is in boot mode')
    .option('--yes', 'do not ask first')
    .option('--force', FORCE_HELP)
    .action(async (file, flags, command) => (await actions()).flash(file, flags, command));
}

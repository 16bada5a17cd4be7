import { Command } from 'commander';
import { VERSION } from '../../protocol/contract/version';
import { addConsoleCommand } from './console';
import { addDefinitionsCommand } from './definitions';
import { addDoctorCommand } from './doctor';
import { addFileCommands } from './files';
import { addGetCommand } from './get';
import { addHistoryCommands } from './history';
import { addKeysCommand } from './keys';
import { addKioskCommands } from './kiosk';
import { addLayoutFileCommands } from './layout-files';
import { addListCommand } from './list';
import { addMacroCommand } from './macro';
import { addNamesCommand } from './names';
import { addNicknameCommand } from './nickname';
import { addCommonOptions } from './options';
import { printError } from './output';
import { addProfileCommands } from './profile';
import { addResetCommand } from './reset';
import { addServeCommand } from './serve';
import { addSetCommand } from './set';
import { addShareCommand } from './share';
import { addTransferCommands } from './transfers';
import { addUnlockCommands } from './unlock';

/** Every command with its options. The manual's list of commands is made from this too. */
export function createProgram(): Command {
  // Commands inherit these settings, so they come first.
  const program = new Command('keywright')
    .description('A configurator for QMK/VIA keyboards. Without a command, it runs "serve".')
    .addHelpText('after', '\nTo try it without a keyboard: keywright --demo')
    .version(VERSION)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (text) => printError(text.trimEnd().split(/\n(?=\(Did you mean )/)),
    })
    .showHelpAfterError('Add --help to see the usage.');

  addCommonOptions(program);
  addServeCommand(program);
  addListCommand(program);
  addNicknameCommand(program);
  addGetCommand(program);
  addSetCommand(program);
  addKeysCommand(program);
  addMacroCommand(program);
  addNamesCommand(program);
  addUnlockCommands(program);
  addConsoleCommand(program);
  addLayoutFileCommands(program);
  addFileCommands(program);
  addShareCommand(program);
  addHistoryCommands(program);
  addProfileCommands(program);
  addResetCommand(program);
  addTransferCommands(program);
  addDefinitionsCommand(program);
  addKioskCommands(program);
  addDoctorCommand(program);
  return program;
}

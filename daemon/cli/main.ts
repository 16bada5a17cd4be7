#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { VERSION } from '../../protocol/contract/version';
import { messageOf, toProblem } from '../../protocol/problem';
import { protectDataDir } from '../own-files';
import { UsageError } from './arguments';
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
import { lockAdvice } from './lock-advice';
import { addMacroCommand } from './macro';
import { addNamesCommand } from './names';
import { addNicknameCommand } from './nickname';
import { addCommonOptions, commonOptions } from './options';
import { ErrorWithAdvice, printError, survivePrintFailures } from './output';
import { addProfileCommands } from './profile';
import { addResetCommand } from './reset';
import { addServeCommand } from './serve';
import { addSetCommand } from './set';
import { addShareCommand } from './share';
import { printLastNews } from './store-news';
import { addTransferCommands } from './transfers';
import { addUnlockCommands } from './unlock';

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;
const HOUR_MS = 3_600_000;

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

survivePrintFailures();

program.hook('preAction', () => {
  const { dataDir } = commonOptions(program);
  protectDataDir(dataDir);
  process.once('beforeExit', () => printLastNews(dataDir));
});

// Deadlines such as AbortSignal.timeout do not keep Node running. When one is all that is left to
// wait for, the process would end without a word, instead of reporting the timeout.
const keepAlive = setInterval(() => undefined, HOUR_MS);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else {
    const advice = error instanceof ErrorWithAdvice ? error.advice : lockAdvice(toProblem(error));
    printError([`error: ${messageOf(error)}`, advice].flat());
    process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILED;
  }
} finally {
  clearInterval(keepAlive);
}

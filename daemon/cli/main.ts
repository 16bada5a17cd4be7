#!/usr/bin/env node
import { CommanderError } from 'commander';
import { messageOf, toProblem } from '../../protocol/problem';
import { protectDataDir } from '../own-files';
import { UsageError } from './arguments';
import { lockAdvice } from './lock-advice';
import { commonOptions } from './options';
import { ErrorWithAdvice, printError, survivePrintFailures } from './output';
import { createProgram } from './program';
import { printLastNews } from './store-news';

const EXIT_FAILED = 1;
const EXIT_USAGE = 2;
const HOUR_MS = 3_600_000;

const program = createProgram();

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

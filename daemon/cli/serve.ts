import { Option, type Command } from 'commander';
import { DEFAULT_PORT } from '../../protocol/contract/site';
import { isLoopback } from '../server/addresses';
import type { ServeOptions } from '../server/daemon';
import { parseHttpUrl, parseOrigin, parsePort, repeatable, UsageError } from './arguments';
import { commonOptions } from './options';
import { printError, printLine } from './output';

interface Flags extends ServeOptions {
  readonly open: boolean;
}

/** Windows sends SIGHUP when the console closes, and SIGBREAK for Ctrl+Break. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

export function addServeCommand(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('run the daemon and open its page')
    .option('--port <port>', 'the port; 0 takes a free one', parsePort, DEFAULT_PORT)
    .option('--host <host>', 'the address; loopback only, unless --no-devices', '127.0.0.1')
    .option('--no-open', 'do not open the browser')
    .option('--demo', 'add the demo keyboards')
    .option('--kiosk', "run a shop's test station, which changes no keyboard and shows no macro")
    .option('--no-devices', "hosted mode: only serve the page, which uses the visitor's WebHID")
    .option('--debug', 'show the Debug tab, and log requests')
    .option('--public-url <url>', 'hosted mode: the address that visitors use', parseOrigin)
    .addOption(
      new Option('--allow-origin <origin>', 'let pages of this site use the daemon (repeatable)')
        .argParser(repeatable(parseOrigin))
        .default([], 'none'),
    )
    .option('--require-token', 'keep other users of this computer out')
    .option('--report-errors <dsn>', "send the page's errors to this Sentry DSN", parseHttpUrl)
    // A mistyped command arrives here, as an argument of the default command.
    .allowExcessArguments()
    .action(serve);
}

async function serve(flags: Flags, command: Command): Promise<void> {
  const common = commonOptions(command);
  checkArguments(command);
  checkUsage(flags, common.profiles);
  const stopRequested = untilSignal();
  const { startDaemon } = await import('../server/daemon');
  const daemon = await startDaemon({ ...flags, logsRequests: flags.debug }, common);
  printLine(daemon.url);
  printError('Keywright is running. Press Ctrl+C to stop it.');
  if (flags.open) void openBrowser(daemon.launchUrl());
  await stopRequested;
  await daemon.stop();
}

function checkArguments({ args: [name], parent }: Command): void {
  if (name === undefined) return;
  throw new UsageError(
    parent?.commands.some((command) => command.name() === name)
      ? `Only common options may come before "${name}". "keywright ${name} --help" lists its own.`
      : `Unknown command "${name}". "keywright --help" lists the commands.`,
  );
}

function checkUsage(flags: Flags, profiles: readonly string[]): void {
  if (flags.devices && !isLoopback(flags.host)) {
    throw new UsageError(
      `--host ${flags.host} is refused: with devices Keywright listens on loopback only, since ` +
        'whoever reaches it can rewrite what your keys type. To host the page, add --no-devices.',
    );
  }
  if (flags.devices && flags.publicUrl) {
    throw new UsageError('--public-url is for hosted mode: add --no-devices.');
  }
  const needDevices = { '--kiosk': flags.kiosk, '--demo': flags.demo, '--virtual': profiles[0] };
  for (const [flag, given] of Object.entries(needDevices)) {
    if (given && !flags.devices) throw new UsageError(`${flag} cannot be used with --no-devices.`);
  }
}

/** After the first signal the handlers are gone, so a second one ends a slow shutdown. */
function untilSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}

async function openBrowser(url: string): Promise<void> {
  const failed = (): void => printError('Could not open a browser. Open the address above in one.');
  try {
    const { default: open } = await import('open');
    const opener = await open(url);
    opener.on('error', failed).on('exit', (code) => code && failed());
  } catch {
    failed();
  }
}

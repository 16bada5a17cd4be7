import type { Command } from 'commander';
import type { Client } from '../../protocol/client/client';
import type { KeyboardState } from '../../protocol/contract/state';
import { udevCommands } from '../../protocol/link/udev';
import type { Problem } from '../../protocol/problem';
import { formatUsbIds } from '../../protocol/usb-id';
import { ErrorWithAdvice, neutralise, printDocument, printError, type ReportFlags } from './output';
import { withClient } from './with-client';
import { settledKeyboard } from './with-keyboard';

const LEASE = 1;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export function addConsoleCommand(program: Command): void {
  program
    .command('console')
    .description("follow QMK's debug console, until Ctrl+C")
    .option('--json', 'print each line as { keyboard, line }')
    .action((flags: ReportFlags, command: Command) =>
      withClient(command, async (client) =>
        follow(client, await settledKeyboard(client, command), flags),
      ),
    );
}

function adviceFor({ code }: Problem, keyboard: KeyboardState): string[] {
  if (code !== 'console-denied' || process.platform !== 'linux') return [];
  const commands = udevCommands([formatUsbIds(keyboard)], 'console');
  return ['This udev rule grants access:', ...commands.map((command) => `  ${command}`)];
}

async function follow(client: Client, keyboard: KeyboardState, flags: ReportFlags): Promise<void> {
  const { id, name } = keyboard;
  // The name in front keeps a keyboard's text from passing for a message of ours.
  const format = (line: string): string =>
    flags.json ? JSON.stringify({ keyboard: id, line }) : `${neutralise(name)}: ${line}`;
  client.on('console.printed', ({ lines }) => {
    if (lines.length > 0) printDocument(lines.map(format).join('\n'));
  });

  let stop = (): void => undefined;
  let hasListened = false;
  const stopped = new Promise<void>((resolve, reject) => {
    stop = resolve;
    client.on('console.status', (news) => {
      if (news.status === 'unavailable') {
        const advice = adviceFor(news.problem, keyboard);
        if (hasListened) printError([news.problem.message, ...advice]);
        else reject(new ErrorWithAdvice(news.problem.message, advice));
      } else if (news.status === 'unplugged') {
        printError(`${name} was unplugged. Waiting for it.`);
      } else {
        const hint = ' Most firmware prints only after its Debug key (DB_TOGG). Ctrl+C stops.';
        printError(`Listening to ${name}.${hasListened ? '' : hint}`);
        hasListened = true;
      }
    });
  });
  for (const signal of SIGNALS) process.once(signal, stop);
  // A reader such as `head` has left.
  process.stdout.once('error', stop);
  try {
    const watching = client.call('console.watch', { keyboard: id, lease: LEASE });
    // This `until` never succeeds. It is there to fail when the daemon goes away.
    await Promise.race([stopped, watching.then(() => client.until(() => undefined))]);
    await client.call('console.release', { lease: LEASE });
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

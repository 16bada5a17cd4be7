import type { Command } from 'commander';
import type { Client } from '../../protocol/client/client';
import { shownName } from '../../protocol/contract/shown-name';
import type { KeyboardState } from '../../protocol/contract/state';
import { reasonFor } from '../../protocol/firmware/lacks';
import { formatUsbIds } from '../../protocol/usb-id';
import {
  formatTable,
  type Lines,
  printError,
  printJson,
  printLine,
  type ReportFlags,
} from './output';
import { withClient } from './with-client';
import { adviceFor, labelledKeyboards, settledKeyboards, whyNotReady } from './with-keyboard';

export function addListCommand(program: Command): void {
  program
    .command('list')
    .description('list the keyboards: a table in a terminal, JSON elsewhere')
    .option('--json', 'print JSON in a terminal too')
    .action(({ json }: ReportFlags, command: Command) =>
      withClient(command, (client) => list(client, json)),
    );
}

async function list(client: Client, json?: boolean): Promise<void> {
  const keyboards = await afterResumedSaves(client);
  if (json || !process.stdout.isTTY) printJson(keyboards.map(summary));
  else printLine(table(keyboards));
  for (const keyboard of keyboards) {
    if (keyboard.status === 'ready') {
      for (const lack of keyboard.capabilities.lacks) {
        printError(`${keyboard.id}: ${reasonFor(lack).message}`);
      }
    } else {
      const advice = await adviceFor(client, keyboard);
      printError([`${keyboard.id}: ${whyNotReady(keyboard)}`, ...advice]);
    }
  }
}

/** A macro save that was cut off is finished as the macros are read. */
async function afterResumedSaves(client: Client): Promise<KeyboardState[]> {
  const isReading = (keyboard: KeyboardState): boolean =>
    keyboard.status === 'ready' && !keyboard.macros && !keyboard.isLoaded;
  await settledKeyboards(client);
  await client.until(({ keyboards }) =>
    Object.values(keyboards).some(isReading) ? undefined : true,
  );
  return labelledKeyboards(client);
}

function summary(keyboard: KeyboardState): object {
  const { id, name, label, vendorId, productId, protocol = null, status } = keyboard;
  return { id, name, nickname: label?.name, vendorId, productId, protocol, status };
}

function table(keyboards: readonly KeyboardState[]): Lines {
  if (keyboards.length === 0) return 'No keyboard found. Plug one in, or run "keywright doctor".';
  return formatTable([
    ['ID', 'NAME', 'USB', 'PROTOCOL', 'STATUS'],
    ...keyboards.map((keyboard) => {
      const { id, name, label, protocol, status } = keyboard;
      const shown = label?.name ? `${label.name} (${name})` : shownName(keyboard, keyboards);
      return [id, shown, formatUsbIds(keyboard), String(protocol ?? '-'), status];
    }),
  ]);
}

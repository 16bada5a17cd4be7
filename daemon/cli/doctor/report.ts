import type { Command } from 'commander';
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatUsbIds, type UsbIds } from '../../../protocol/usb-id';
import { writeUserFile } from '../../user-file';
import { ErrorWithAdvice, printError, printJson } from '../output';
import { withClient } from '../with-client';
import { settledKeyboard } from '../with-keyboard';

interface ReportOptions {
  /** Without one, the report gets a free name in the current folder. */
  readonly file?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export async function saveReport(command: Command, options: ReportOptions): Promise<void> {
  assertReplaceable(options);
  const { keyboard, text } = await withClient(
    command,
    async (client) => {
      const keyboard = await settledKeyboard(client, command);
      printError(`Reading ${keyboard.name}. Nothing on it is changed.`);
      return { keyboard, ...(await client.call('keyboards.report', { keyboard: keyboard.id })) };
    },
    { isReadOnly: true },
  );
  // The reading takes seconds, in which the file may have been made.
  assertReplaceable(options);
  const file = options.file ?? freeName(keyboard);
  const system = `# System: ${process.platform} ${process.arch}, Node ${process.version}\n`;
  await writeUserFile(file, text + system);
  if (options.json) return printJson({ file: resolve(file) });
  printError([
    `Saved the report as ${resolve(file)}`,
    'It holds no keys, macros or serial number. Please attach it to an issue about this keyboard.',
  ]);
}

/** An empty file, such as one that the shell has just opened, has nothing to lose. */
function assertReplaceable({ file, force }: ReportOptions): void {
  if (file === undefined || force || !existsSync(file)) return;
  const existing = statSync(file);
  if (!existing.isFile() || existing.size === 0) return;
  throw new ErrorWithAdvice(
    `${file} is there already.`,
    'Choose another name, or add --force to replace it.',
  );
}

/** The keyboard's id would do as well, but it may hold the serial number. */
function freeName(ids: UsbIds): string {
  const stem = `keywright-report-${formatUsbIds(ids).replace(':', '-')}`;
  let name = `${stem}.txt`;
  for (let copy = 2; existsSync(name); copy++) name = `${stem}-${copy}.txt`;
  return name;
}

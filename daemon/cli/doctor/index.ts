import type { Command } from 'commander';
import { DEFAULT_PORT } from '../../../protocol/contract/site';
import { parsePath, parsePort, UsageError } from '../arguments';
import { commonOptions } from '../options';
import { printJson, printLine } from '../output';
import type { Check } from './check';

const INDENT = ' '.repeat(9);

interface Flags {
  port: number;
  json?: boolean;
  report?: string | true;
  force?: boolean;
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the drivers, permissions, port, database and catalog, and print the cure')
    .option('--port <port>', 'the port to check', parsePort, DEFAULT_PORT)
    .option('--json', 'print { ok, checks: [{ name, status, detail, cure }] }')
    .option(
      '--report [file]',
      'instead, save how a keyboard answers, without its keys, macros or serial number',
      parsePath,
    )
    .option('--force', 'let --report replace a file')
    .action(async ({ port, json, report, force }: Flags, command: Command) => {
      if (report !== undefined) {
        const { saveReport } = await import('./report');
        return saveReport(command, { file: report === true ? undefined : report, force, json });
      }
      if (force)
        throw new UsageError('--force is only for --report.', 'Add --help to see the usage.');
      const { checkDatabase } = await import('./database');
      const { checkDevices } = await import('./devices');
      const { checkCatalog, checkPort } = await import('./service');
      const options = commonOptions(command);
      const database = await checkDatabase(options.dataDir);
      const checks = [
        ...(await checkDevices(command)),
        await checkPort(options.dataDir, port),
        database,
        await checkCatalog(options),
      ];
      const ok = checks.every(({ status }) => status !== 'failed');
      if (json) printJson({ ok, checks });
      else checks.forEach(printCheck);
      if (!ok) process.exitCode = 1;
    });
}

function printCheck({ name, status, detail, cure }: Check): void {
  printLine(`${status.padEnd(INDENT.length)}${name}: ${detail}`);
  if (cure) printLine(cure.split('\n').map((line) => INDENT + line));
}

import type { Command } from 'commander';
import { DEFAULT_PORT } from '../../../protocol/contract/site';
import { parsePort } from '../arguments';
import { commonOptions } from '../options';
import { printJson, printLine } from '../output';
import type { Check } from './check';

const INDENT = ' '.repeat(9);

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the drivers, permissions, port, database and catalog, and print the cure')
    .option('--port <port>', 'the port to check', parsePort, DEFAULT_PORT)
    .option('--json', 'print { ok, checks: [{ name, status, detail, cure }] }')
    .action(async ({ port, json }: { port: number; json?: boolean }, command: Command) => {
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

import type { Command } from 'commander';
import { basename } from 'node:path';
import type { Client } from '../../../protocol/client/client';
import { type FileToSend, sendFile } from '../../../protocol/client/send-file';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { needsConfirmation } from '../../../protocol/features/firmware/needs-confirmation';
import { firmwareProblems } from '../../../protocol/features/firmware/problems';
import { formatFamilies, readUf2 } from '../../../protocol/features/firmware/uf2';
import { flashesOnMac } from '../../../protocol/features/firmware/versions';
import {
  assertSize,
  BOOT_TARGET,
  LIMITS_MB,
  type TransferKind,
} from '../../../protocol/features/transfers/kinds';
import { transferProblems } from '../../../protocol/features/transfers/problems';
import { linkProblems } from '../../../protocol/link/problems';
import { hasCode } from '../../../protocol/problem';
import { readInputFile } from '../../files';
import { UsageError } from '../arguments';
import { askYes } from '../ask';
import { printError, printLine } from '../output';
import { suggestForce, untilSnapshotTaken } from '../recorded-keyboard';
import { withClient } from '../with-client';
import { withKeyboard } from '../with-keyboard';
import { showProgress } from './progress';
import { isStillImage, toScreenFile } from './still-image';

interface Flags {
  readonly serialPort?: string;
  readonly format?: string;
  readonly boot?: boolean;
  readonly yes?: boolean;
  readonly force?: boolean;
}

async function read(file: string, kind: TransferKind): Promise<Buffer> {
  const bytes = await readInputFile(file, LIMITS_MB[kind] * 2 ** 20);
  assertSize(kind, bytes.length);
  return bytes;
}

function withLoaded(
  command: Command,
  work: (client: Client, keyboard: ReadyKeyboard) => Promise<unknown>,
): Promise<void> {
  return withKeyboard(command, async (client, id) => {
    const keyboard = await untilSnapshotTaken(client, id);
    if (!keyboard) throw linkProblems.error('unplugged');
    await work(client, keyboard);
  });
}

async function findPort(client: Client, target: string, name: string): Promise<number> {
  const whose = target === BOOT_TARGET ? { all: true } : { keyboard: target };
  const { ports } = await client.call('transfers.ports', whose);
  const port = ports.find((each) => each.name === name);
  if (port) return port.id;
  const names = ports.map((each) => each.name).join(', ') || 'none';
  throw new Error(`${name} is not among the serial ports that it can be: ${names}.`);
}

async function send(client: Client, file: FileToSend, { serialPort }: Flags): Promise<void> {
  const port = serialPort ? await findPort(client, file.keyboard, serialPort) : undefined;
  await sendFile(client, { ...file, port }).catch((error: unknown) => {
    if (!hasCode(error, 'port-unclear')) throw error;
    throw new UsageError(error.message, 'Name it with --serial-port.');
  });
  const end = await showProgress(client, file.keyboard);
  const isFlash = file.kind === 'firmware';
  if (end.snapshotId) {
    printError(`note: "keywright restore ${end.snapshotId}" brings back the layout from before.`);
  }
  if (end.status === 'completed') {
    printLine(isFlash ? 'Flash successful.' : 'Saved to the keyboard.');
    return;
  }
  if (isFlash) printError('note: If it stays in boot mode, flash it again with --boot.');
  if (end.status !== 'failed') throw new Error('The transfer was canceled.');
  throw new Error(`Failed to ${isFlash ? 'flash' : 'save'}. ${end.problem.message}`);
}

export async function lights(file: string, flags: Flags, command: Command): Promise<void> {
  const bytes = await read(file, 'lights');
  await withLoaded(command, (client, { id, config }) => {
    if (process.platform === 'darwin' && config?.cdcMacIssue && config.matrixLighting?.cdc) {
      throw firmwareProblems.error('mac-serial');
    }
    return send(client, { keyboard: id, kind: 'lights', bytes, fileName: basename(file) }, flags);
  });
}

export async function screen(file: string, flags: Flags, command: Command): Promise<void> {
  const source = await read(file, 'screen');
  const fileName = basename(file);
  await withLoaded(command, async (client, { id, name, config }) => {
    if (!config?.screen) throw transferProblems.error('takes-no-screen', { name });
    const bytes = isStillImage(source)
      ? await toScreenFile(fileName, source, config.screen, flags.format)
      : source;
    return send(client, { keyboard: id, kind: 'screen', bytes, fileName }, flags);
  });
}

async function confirm(statement: string): Promise<void> {
  printError(statement);
  if (await askYes('Flash it?')) return;
  throw new Error('Nothing was flashed. Answer "y", or add --yes.');
}

export async function flash(file: string, flags: Flags, command: Command): Promise<void> {
  const bytes = await read(file, 'firmware');
  const family = formatFamilies(readUf2(bytes).families);
  const flashTo = async (client: Client, keyboard: string, name: string): Promise<void> => {
    const what = `${basename(file)} (family ${family}) will replace the firmware of ${name}.`;
    if (!flags.yes) await confirm(`${what} Do not disconnect it meanwhile.`);
    const toSend = { keyboard, kind: 'firmware', bytes, force: flags.force } as const;
    await send(client, toSend, flags).catch(async (error: unknown) => {
      if (!needsConfirmation(error)) throw error;
      if (flags.yes) printError(`warning: ${error.message}`);
      else await confirm(error.message);
      await send(client, { ...toSend, acceptFamily: true }, flags);
    });
  };
  if (flags.boot) {
    return withClient(command, (client) => flashTo(client, BOOT_TARGET, 'the boot device'));
  }
  await withLoaded(command, (client, keyboard) => {
    if (process.platform === 'darwin' && !flashesOnMac(keyboard)) {
      throw firmwareProblems.error('mac-serial');
    }
    return flashTo(client, keyboard.id, keyboard.name).catch(suggestForce);
  });
}

import type { Command } from 'commander';
import type { QmkSources } from '../../../protocol/features/qmk-files';
import { MemoryStore } from '../../../protocol/hub/memory-store';
import { messageOf } from '../../../protocol/problem';
import { definitionHosts } from '../../qmk-host';
import { type Database, openDatabase } from '../../store/database';
import { commonOptions } from '../options';
import { printError } from '../output';

/** For a command that only reads the data folder, and so does not warn that it cannot be written. */
export async function openIfPossible(dataDir: string): Promise<Database | undefined> {
  try {
    return await openDatabase(dataDir, () => undefined);
  } catch (error) {
    printError(`warning: ${messageOf(error)}`);
    return undefined;
  }
}

/** Gives a command that has no hub QMK's data, from its host or from the copy in the data folder. */
export async function withQmkSources<Result>(
  command: Command,
  work: (sources: QmkSources) => Promise<Result>,
): Promise<Result> {
  const options = commonOptions(command);
  const database = await openIfPossible(options.dataDir);
  try {
    const store = database?.store ?? new MemoryStore();
    return await work({ store, library: { hosts: definitionHosts(options) } });
  } finally {
    await database?.close();
  }
}

import type { Command } from 'commander';
import { hostname } from 'node:os';
import { normalPin, pinWrites } from '../../protocol/features/kiosk/pin';
import {
  MAX_NAME_LENGTH,
  readStationName,
  stationNameWrite,
} from '../../protocol/features/kiosk/settings';
import type { Store } from '../../protocol/hub/store';
import { writeUserFile } from '../user-file';
import { parsePath, UsageError } from './arguments';
import { openQuestions } from './ask';
import { commonOptions } from './options';
import { printError, printLine, printRaw } from './output';

export function addKioskCommands(program: Command): void {
  program
    .command('kiosk')
    .description('prepare the kiosk that "serve --kiosk" runs')
    .command('setup')
    .description("set or reset the staff PIN and the station's name; reads the PIN from stdin")
    .option('--station <name>', "the name in records; by default the last one, or the computer's")
    .action(setUp);

  program
    .command('tests')
    .description("export the kiosk's records")
    .command('export')
    .description('write the records as CSV, newest first')
    .argument('[file]', 'where to write them; stdout without one', parsePath)
    .action(exportRecords);
}

/**
 * Opens the store directly. The hub has no command for this work, so that no client can do it. A
 * running kiosk reads the same database.
 */
async function withStore<T>(command: Command, work: (store: Store) => Promise<T>): Promise<T> {
  const { openDatabase } = await import('../store/database');
  const database = await openDatabase(commonOptions(command).dataDir);
  try {
    return await work(database.store);
  } finally {
    await database.close();
  }
}

function checkName(name: string): string {
  if (name.trim() && name.trim().length <= MAX_NAME_LENGTH) return name.trim();
  throw new UsageError(`A station's name has 1 to ${MAX_NAME_LENGTH} characters.`);
}

async function askNameAndPin(
  given: string | undefined,
  usual: string,
): Promise<{ name: string; pin: string }> {
  const questions = openQuestions();
  const isAsked = process.stdin.isTTY;
  try {
    const typed =
      isAsked && given === undefined && (await questions.ask(`Station's name [${usual}]: `));
    const name = checkName(given ?? (typed || usual));
    const pin = await questions.ask('Staff PIN (4 to 12 digits): ', { isSecret: true });
    if (pin === undefined) throw new UsageError('No PIN was given. Type one, or send it to stdin.');
    const again = isAsked ? await questions.ask('The PIN again: ', { isSecret: true }) : pin;
    if (normalPin(again ?? '') !== normalPin(pin))
      throw new Error('The two PINs differ. Nothing was changed.');
    return { name, pin };
  } finally {
    questions.close();
  }
}

function setUp({ station }: { station?: string }, command: Command): Promise<void> {
  return withStore(command, async (store) => {
    const usual = (await readStationName(store)) || hostname().slice(0, MAX_NAME_LENGTH);
    const { name, pin } = await askNameAndPin(station, usual);
    await store.write([...(await pinWrites(pin)), stationNameWrite(name)]);
    printLine(`The staff PIN of the station "${name}" is set.`);
  });
}

/** A line break between quotes belongs to its cell. */
const CSV_RECORD = /(?:"[^"]*"|[^"\r\n])+/g;

async function exportRecords(file: string | undefined, _: object, command: Command): Promise<void> {
  const { recordsCsv } = await import('../../protocol/features/kiosk/records-csv');
  const csv = await withStore(command, recordsCsv);
  if (file !== undefined) {
    await writeUserFile(file, csv);
    printError(`Wrote ${file}.`);
  } else if (process.stdout.isTTY) printLine(csv.trim().match(CSV_RECORD) ?? []);
  else printRaw(csv);
}

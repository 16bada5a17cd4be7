import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { readDefinition } from '../../../protocol/definitions/check';
import type { Catalog } from '../../../protocol/definitions/types';
import type { DefinitionSources } from '../../../protocol/features/backups/file-definition';
import { openFile } from '../../../protocol/features/backups/open-file';
import { withQmkData } from '../../../protocol/features/qmk-files';
import { readLayoutFile } from '../../../protocol/formats/layout-file/read';
import { MemoryStore } from '../../../protocol/hub/memory-store';
import { factsOf, type FileFacts } from '../../../protocol/layout/open/facts';
import type { ReadSide } from '../../../protocol/layout/open/pair';
import { readInputFile } from '../../files';
import { Resources } from '../../resources';
import { createCatalog } from '../../store/catalog';
import { DatabasePaths } from '../../store/file-names';
import { readLayoutInput } from '../layout-input';
import { type CommonOptions, commonOptions } from '../options';
import { ErrorWithAdvice, printError } from '../output';
import { openIfPossible, withQmkSources } from './data-folder';

export interface OpenFlags {
  readonly definition?: string;
  readonly partial?: boolean;
}

/** Git runs `show` for each side of each diff, and a file can be drawn without its definition. */
const LOOKUP_MS = 3000;

/** Opens the files with no hub, so that no keyboard is touched and no daemon is asked. */
export async function openFiles(
  files: readonly string[],
  flags: OpenFlags,
  command: Command,
): Promise<ReadSide[]> {
  const given =
    flags.definition === undefined
      ? undefined
      : readDefinition(flags.definition, await readInputFile(flags.definition));
  const inputs = [];
  for (const file of files) {
    const { fileName, text } = await readLayoutInput(file);
    const bare = readLayoutFile(fileName, text);
    const read =
      bare.format === 'qmk'
        ? await withQmkSources(command, (sources) => withQmkData(sources, bare))
        : bare;
    inputs.push({ fileName, read });
  }
  const resources = new Resources();
  try {
    const facts = given ? [] : inputs.map(({ read }) => factsOf(read));
    const sources = await openSources(commonOptions(command), facts, resources);
    return await Promise.all(
      inputs.map(async (input) => ({
        ...(await openFile(sources, input.fileName, input.read, given)),
        ...input,
      })),
    );
  } finally {
    await resources.release();
  }
}

async function openSources(
  { dataDir, upstreamUrl, makersUrl }: CommonOptions,
  files: readonly FileFacts[],
  resources: Resources,
): Promise<DefinitionSources> {
  // A file carries its shape only where no host has it.
  const mayFetch =
    (upstreamUrl ?? makersUrl) !== undefined &&
    files.some(({ vendorProductId, vial, geometry }) => vendorProductId && !vial && !geometry);
  const isStored = files.length > 0 && existsSync(new DatabasePaths(dataDir).database);
  const database = mayFetch || isStored ? await openIfPossible(dataDir) : undefined;
  resources.add(() => database?.close());
  const catalog = createCatalog({
    ...(mayFetch && { upstreamUrl, makersUrl }),
    table: database?.catalog,
    makerTable: database?.makerFiles,
    warn: () => undefined,
  });
  resources.add(() => catalog.close());
  const stored = createCatalog({ table: database?.catalog, makerTable: database?.makerFiles });
  const store = database?.store ?? new MemoryStore();
  return { store, catalog: impatient(catalog, stored), connected: [] };
}

/** Once the time is up, only what is stored is found. */
function impatient(catalog: Required<Catalog>, stored: Required<Catalog>): Catalog {
  const deadline = AbortSignal.timeout(LOOKUP_MS);
  const expiry = new Promise<void>((resolve) =>
    deadline.addEventListener('abort', () => resolve()),
  );
  const inTime = <Found>(ask: (source: Required<Catalog>) => Promise<Found>): Promise<Found> => {
    const late = expiry.then(async () => {
      const found = await ask(stored);
      if (found) return found;
      throw new Error(`There was no answer within ${LOOKUP_MS / 1000} seconds.`);
    });
    return deadline.aborted ? late : Promise.race([ask(catalog), late]);
  };
  return {
    find: (version, id) => inTime((source) => source.find(version, id)),
    findMakerFile: (version, id) => inTime((source) => source.findMakerFile(version, id)),
  };
}

export function printNotes(messages: readonly string[]): void {
  for (const message of new Set(messages)) printError(`warning: ${message}`);
}

/** What cannot be read would pass for an empty key, so it takes `--partial` to go on without it. */
export function assertWhole(
  { fileName, notes, firstLoss }: ReadSide,
  { partial }: OpenFlags,
): void {
  if (partial || !(firstLoss ?? notes.find(({ code }) => code === 'places-unset'))) return;
  printNotes(notes.map(({ message }) => message));
  throw new ErrorWithAdvice(
    `${fileName} is not a whole layout.`,
    'Add --partial to take what it lacks as empty.',
  );
}

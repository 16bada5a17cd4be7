import type { Command } from 'commander';
import { basename } from 'node:path';
import type { Client } from '../../protocol/client/client';
import { readDefinition } from '../../protocol/definitions/check';
import { type DraftNews, storeDraft } from '../../protocol/features/definitions/store-drafts';
import { decodeText } from '../../protocol/formats/text';
import { isZip, MAX_ZIP_BYTES } from '../../protocol/formats/zip';
import type { Draft } from '../../protocol/hub/drafts';
import { isChip } from '../../protocol/product-name';
import { formatUsbIds, fromVendorProductId } from '../../protocol/usb-id';
import { readInputFile } from '../files';
import { openDatabase } from '../store/database';
import { UsageError } from './arguments';
import { isZipFile, pickFromZip } from './definitions-zip';
import { commonOptions } from './options';
import { printError, printJson, printLine, type ReportFlags } from './output';
import { connectToDaemon } from './running-daemon';
import { withClient } from './with-client';
import { chosenDevice } from './with-keyboard';

export interface AddFlags extends ReportFlags {
  readonly pick?: string;
}

/** A file that is added for one keyboard takes that one's ids. */
type Added = DraftNews & { readonly vendorProductId?: number };

export async function addDraft(file: string, flags: AddFlags, command: Command): Promise<void> {
  const { dataDir, device } = commonOptions(command);
  const { path, text } = await readSource(file, flags, command);
  const { version, definition, warnings } = readDefinition(path, text);
  const { name } = definition;
  const ids = fromVendorProductId(definition.vendorProductId);
  const draft = { fileName: basename(path), version, definition };
  // With other ids, a VIA draft is for every keyboard that has them.
  const {
    replacement,
    caveat,
    vendorProductId = definition.vendorProductId,
  }: Added = device !== undefined && (isChip(ids) || definition.vial)
    ? await withClient(command, async (client) =>
        addThrough(client, draft, text, await chosenDevice(client, command)),
      )
    : await store(dataDir, draft, text);

  if (caveat) printError(`note: ${caveat.message}`);
  const messages = warnings.map(({ message }) => message);
  if (flags.json) {
    const replaced = replacement?.params.name;
    return printJson({ version, name, vendorProductId, warnings: messages, replaced });
  }
  for (const message of messages) printError(`warning: ${message}`);
  printLine(
    `Added ${name} (${version}, ${formatUsbIds(fromVendorProductId(vendorProductId))}) as a draft.`,
  );
  if (replacement) printLine(replacement.message);
  if (isChip(ids) && device === undefined) {
    printError(
      'note: Many models share these USB ids. The draft goes to a keyboard with its name, or else to the first that has no draft yet. --device ID gives it to one keyboard.',
    );
  }
}

/** The file itself, or the one to take from a zip. */
async function readSource(
  file: string,
  { pick, json }: AddFlags,
  command: Command,
): Promise<{ path: string; text: string }> {
  const bytes = await readInputFile(file, (await isZipFile(file)) ? MAX_ZIP_BYTES : undefined);
  if (isZip(bytes)) {
    const picked = await pickFromZip(file, bytes, pick, command);
    if (!json) printError(`Taking ${picked.path} from ${file}.`);
    return picked;
  }
  if (pick !== undefined) throw new UsageError(`--pick is for a zip, and ${file} is none.`);
  return { path: file, text: decodeText(file, bytes) };
}

function addThrough(
  client: Client,
  { fileName }: Draft,
  text: string,
  keyboard?: string,
): Promise<DraftNews> {
  return client.call('definitions.addDraft', { fileName, text, keyboard });
}

/** A running daemon decides whether its mode allows drafts, and applies this one at once. */
async function store(dataDir: string, draft: Draft, text: string): Promise<DraftNews> {
  const client = await connectToDaemon(dataDir);
  if (client) return addThrough(client, draft, text).finally(() => client.close());
  const database = await openDatabase(dataDir);
  try {
    return await storeDraft(database.store, draft);
  } finally {
    await database.close();
  }
}

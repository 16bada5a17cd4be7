import { basename } from 'node:path';
import { readDefinition } from '../../protocol/definitions/check';
import { decodeText } from '../../protocol/formats/text';
import { type Draft, saveDraft } from '../../protocol/hub/drafts';
import { formatUsbIds, fromVendorProductId } from '../../protocol/usb-id';
import { readInputFile } from '../files';
import { openDatabase } from '../store/database';
import type { CommonOptions } from './options';
import { printError, printJson, printLine, type ReportFlags } from './output';
import { connectToDaemon } from './running-daemon';

export async function addDraft(
  file: string,
  { dataDir }: CommonOptions,
  { json }: ReportFlags,
): Promise<void> {
  const text = decodeText(file, await readInputFile(file));
  const { version, definition, warnings } = readDefinition(file, text);
  await storeDraft(dataDir, { fileName: basename(file), version, definition }, text);

  const { name, vendorProductId } = definition;
  const messages = warnings.map(({ message }) => message);
  if (json) return printJson({ version, name, vendorProductId, warnings: messages });
  for (const message of messages) printError(`warning: ${message}`);
  const ids = formatUsbIds(fromVendorProductId(vendorProductId));
  printLine(`Added ${name} (${version}, ${ids}) as a draft.`);
}

/** A running daemon decides whether its mode allows drafts, and applies this one at once. */
async function storeDraft(dataDir: string, draft: Draft, text: string): Promise<void> {
  const client = await connectToDaemon(dataDir);
  if (client) {
    try {
      await client.call('definitions.addDraft', { fileName: draft.fileName, text });
    } finally {
      client.close();
    }
    return;
  }
  const database = await openDatabase(dataDir);
  try {
    await saveDraft(database.store, draft);
  } finally {
    await database.close();
  }
}

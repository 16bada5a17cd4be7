import type { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import {
  definitionsInZip,
  fittingDefinitions,
  type Wanted,
  type ZippedDefinition,
} from '../../protocol/features/definitions/zip';
import { isZip } from '../../protocol/formats/zip';
import { formatUsbIds, fromVendorProductId } from '../../protocol/usb-id';
import { commonOptions } from './options';
import { ErrorWithAdvice, formatTable, printError } from './output';
import { withClient } from './with-client';
import { settledKeyboard, settledKeyboards } from './with-keyboard';

/**
 * A pipe counts as no zip, since a look at it would use up its first bytes. So does a file that cannot
 * be read, which fails with the reason when it is read whole.
 */
export async function isZipFile(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isFile() && isZip(await buffer(createReadStream(path, { end: 3 })));
  } catch {
    return false;
  }
}

/** The definition that `pick` names, or the zip's only one, or the one that fits the keyboard. */
export async function pickFromZip(
  file: string,
  zip: Uint8Array,
  pick: string | undefined,
  command: Command,
): Promise<ZippedDefinition> {
  const { definitions, faults } = definitionsInZip(file, zip);
  const keyboards = pick === undefined && definitions[1] ? await pluggedKeyboards(command) : [];
  const matching =
    pick !== undefined
      ? named(definitions, pick)
      : definitions[1]
        ? fittingDefinitions(definitions, keyboards)
        : definitions;
  // Beside a faulty file, the only good one need not be the keyboard's.
  if (matching.length !== 1 || keyboards.length === 0) {
    for (const { message } of faults.slice(0, 10)) printError(`warning: ${message}`);
  }
  if (matching[0] && !matching[1]) return matching[0];

  const rows = (matching[0] ? matching : definitions).map(({ path, version, definition }) => {
    const ids = formatUsbIds(fromVendorProductId(definition.vendorProductId));
    return ['', path, definition.name, version, ids];
  });
  const reason = whyNone(pick, matching.length, keyboards);
  throw new ErrorWithAdvice(`${file}: ${reason}. Choose one with --pick PATH:`, formatTable(rows));
}

function whyNone(pick: string | undefined, count: number, keyboards: readonly Wanted[]): string {
  if (pick !== undefined)
    return `${count > 0 ? 'several files match' : 'no file matches'} "${pick}"`;
  if (count > 0) return 'several of its definitions fit';
  if (keyboards.length === 0) return 'it holds several definitions, and no keyboard is plugged in';
  const ids = keyboards.map((each) => formatUsbIds(fromVendorProductId(each.vendorProductId)));
  return `none of its definitions has the USB ids ${ids.join(' or ')}`;
}

/** The file with this very path, or else those whose paths have this text. */
function named(definitions: readonly ZippedDefinition[], pick: string): ZippedDefinition[] {
  const text = pick.trim().toLowerCase().replaceAll('\\', '/');
  const exact = definitions.filter(({ path }) => path.toLowerCase() === text);
  return exact[0] ? exact : definitions.filter(({ path }) => path.toLowerCase().includes(text));
}

function pluggedKeyboards(command: Command): Promise<Wanted[]> {
  return withClient(
    command,
    async (client) => {
      const keyboards =
        commonOptions(command).device === undefined
          ? await settledKeyboards(client)
          : [await settledKeyboard(client, command)];
      return Promise.all(
        keyboards.map(({ id }) => client.call('definitions.wanted', { keyboard: id })),
      );
    },
    { isDriverOptional: true },
  );
}

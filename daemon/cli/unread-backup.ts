import { stat } from 'node:fs/promises';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { partsOnlyIn } from '../../protocol/features/backups/history/unread';
import { parseJsonFile } from '../../protocol/formats/json';
import { readLayoutFile } from '../../protocol/formats/layout-file/read';
import { type LayoutFile, layoutFile } from '../../protocol/formats/layout-file/schema';
import type { VilFile } from '../../protocol/formats/layout-file/vil';
import type { QmkKeymap } from '../../protocol/formats/qmk/keymap';
import { decodeText } from '../../protocol/formats/text';
import { ENTRY_KINDS } from '../../protocol/layout/entries';
import { standingOf } from '../../protocol/layout/vil/uid';
import { readInputFile } from '../files';

/**
 * An earlier save may be the only copy of a part that the keyboard does not report now. `savedText`
 * is in our own format, and the earlier file in any.
 */
export async function assertNoUnreadPartLost(
  keyboard: ReadyKeyboard,
  savedText: string,
  file: string,
): Promise<void> {
  const saved = JSON.parse(savedText) as LayoutFile;
  const lost = await partsOnlyIn(keyboard, saved, async () => {
    // Reading a pipe or a terminal would wait for ever.
    if (!(await stat(file).catch(() => undefined))?.isFile()) return undefined;
    // What cannot be read as a layout is no copy of anything.
    return readEarlier(keyboard, saved, file).catch(() => undefined);
  });
  if (lost.length === 0) return;
  throw new Error(
    `${file} holds what ${keyboard.name} does not report now (${lost.join(', ')}), so it was not replaced. Name another file, or add --force.`,
  );
}

async function readEarlier(
  keyboard: ReadyKeyboard,
  saved: LayoutFile,
  file: string,
): Promise<LayoutFile | undefined> {
  const text = decodeText(file, await readInputFile(file));
  const own = layoutFile.safeParse(parseJsonFile(file, text)).data;
  if (own) return own;
  const read = readLayoutFile(file, text);
  // A keymap names no USB ids, so it may be any keyboard's.
  if (read.format === 'qmk') return outlineOfKeymap(read.file, saved);
  const mayBeOwn = read.format === 'vil' && standingOf(read.file.uid, keyboard) !== 'other';
  return mayBeOwn ? outlineOf(read.file, saved) : undefined;
}

function outlineOfKeymap({ layers, encoders, macros }: QmkKeymap, saved: LayoutFile): LayoutFile {
  return {
    ...saved,
    layers: layers.map(() => []),
    encoders: encoders[0]?.map(() => []),
    macros: macros?.map((actions) => (actions?.length ? JSON.stringify(actions) : '')),
  };
}

/** A file of the same model as `saved`, with something in each part that the `.vil` has. */
function outlineOf(vil: VilFile, saved: LayoutFile): LayoutFile {
  const ifAny = <List extends readonly unknown[]>(list?: List): List | undefined =>
    list?.length ? list : undefined;
  return {
    name: saved.name,
    vendorProductId: saved.vendorProductId,
    layers: vil.layout.map(() => []),
    encoders: vil.encoders[0]?.map(() => []),
    macros: vil.macros?.map((actions) => (actions?.length ? JSON.stringify(actions) : '')),
    keywright: saved.keywright && {
      ...saved.keywright,
      layoutOptions: vil.layoutOptions === undefined ? undefined : [vil.layoutOptions],
      qmkSettings: ifAny(Object.keys(vil.settings ?? {})),
      ...Object.fromEntries(ENTRY_KINDS.map((kind) => [kind, ifAny(vil.entries[kind])])),
    },
  };
}

import { stat } from 'node:fs/promises';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { partsOnlyIn } from '../../protocol/features/backups/history/unread';
import { type LayoutFile, layoutFile } from '../../protocol/formats/layout-file/schema';
import { readJsonFile } from '../files';

/** An earlier save may be the only copy of a part that the keyboard does not report now. */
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
    const json = await readJsonFile(file).catch(() => undefined);
    return layoutFile.safeParse(json).data;
  });
  if (lost.length === 0) return;
  throw new Error(
    `${file} holds what ${keyboard.name} does not report now (${lost.join(', ')}), so it was not replaced. Name another file, or add --force.`,
  );
}

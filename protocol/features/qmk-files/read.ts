import { readLayoutFile, type ReadLayout } from '../../formats/layout-file/read';
import { layoutOf, type QmkSource } from '../../formats/qmk/data';
import type { QmkKeymap } from '../../formats/qmk/keymap';
import { parseIfValid } from '../../keycodes/parse';
import { parseQmkKeycode, QMK_NUMBERING } from '../../keycodes/qmk-expressions';
import { extraNames } from '../../layout/qmk/from-qmk';
import { foldersWithIds, keyboardNamed, languageNamed, type QmkSources } from './kept-data';

/** Reads a layout file of any format, and fetches what a QMK keymap needs to place its keys. */
export async function readWithQmkData(
  sources: QmkSources,
  fileName: string,
  text: string,
): Promise<ReadLayout> {
  return withQmkData(sources, readLayoutFile(fileName, text));
}

export async function withQmkData(sources: QmkSources, read: ReadLayout): Promise<ReadLayout> {
  return read.format === 'qmk' ? { ...read, source: await sourceOf(sources, read.file) } : read;
}

async function sourceOf(sources: QmkSources, keymap: QmkKeymap): Promise<QmkSource> {
  const keyboard = await keyboardNamed(sources, keymap.keyboard);
  const layout = layoutOf(keyboard, keymap.layout);
  const { vendorProductId: ids } = keyboard;
  const sharing = ids === undefined ? [] : await foldersWithIds(sources, ids);
  const { hostLanguage } = keymap;
  const language =
    hostLanguage && hasOtherNames(keymap) ? await languageNamed(sources, hostLanguage) : undefined;
  return { keyboard, layout, areIdsShared: sharing.length > 1, language };
}

/** Many keymaps name a language only for their macros, and need no table of its names. */
function hasOtherNames(keymap: QmkKeymap): boolean {
  const extra = extraNames(keymap);
  const isKnown = (text = 'KC_NO'): boolean =>
    parseIfValid(text, QMK_NUMBERING, () => parseQmkKeycode(text, QMK_NUMBERING, extra)) !==
    undefined;
  const texts = new Set([...keymap.layers.flat(), ...keymap.encoders.flat(2)]);
  return ![...texts].every((text) => isKnown(text));
}

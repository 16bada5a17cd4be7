import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { SaveFormat } from '../../../protocol/formats/layout-file/schema';
import { call } from '../../connection/store';
import { saveFile } from './save-file';

/** Saves what `layout.save` gave. An opened file keeps its name, and counts as saved from then on. */
export async function saveLayoutFile(
  { id, file }: ReadyKeyboard,
  { format, macros }: { readonly format: SaveFormat; readonly macros?: boolean },
  saved: { readonly fileName: string; readonly text: string },
): Promise<string | undefined> {
  const keepsName = file?.format === format && /\.(json|vil)$/i.test(file.name);
  const fileName = await saveFile(keepsName ? file.name : saved.fileName, saved.text);
  if (file && fileName) await call('files.markSaved', { keyboard: id, fileName, format, macros });
  return fileName;
}

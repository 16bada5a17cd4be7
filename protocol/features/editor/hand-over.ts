import { FILE_ID_PREFIX } from '../../contract/open-file';
import type { Store } from '../../hub/store';
import { isPublished } from '../../layout/open/save';
import { EDITED_COPIES, removeCopy } from '../backups/history/edited-copies';
import type { GivenFile } from './opening';
import type { StoredFile } from './stored-file';

type Open = (file: GivenFile) => Promise<{ keyboard: string }>;

/** Opens a page's files in the daemon, and removes each that has arrived. Resolves to their new ids. */
export async function handOverOpenFiles(store: Store, open: Open): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const { key, value } of await store.list(EDITED_COPIES, { prefix: FILE_ID_PREFIX })) {
    const stored = value as StoredFile;
    const { name: fileName, format, extras, file, saved = file } = stored;
    const { notes, lacksMacros, isMatrixLeast, shape, definition: drawn } = stored;
    const isOwn = shape === 'definition' && !isPublished(drawn);
    const definition = isOwn ? JSON.stringify(drawn.definition) : undefined;
    const takenOver = { notes: [...notes], lacksMacros, isMatrixLeast, definition };
    const texts = { text: JSON.stringify(file), savedText: JSON.stringify(saved) };
    ids.set(key, (await open({ fileName, format, extras, takenOver, ...texts })).keyboard);
    await removeCopy(store, key);
  }
  return ids;
}

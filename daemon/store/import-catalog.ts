import { checkDefinition } from '../../protocol/definitions/check';
import type { VersionedDefinition } from '../../protocol/definitions/types';
import type { Problem } from '../../protocol/problem';
import { formatUsbIds, fromVendorProductId } from '../../protocol/usb-id';
import { catalogFiles } from './catalog-files';
import type { CatalogTable } from './catalog-table';
import { storeProblems } from './problems';

/**
 * Adds the definitions of a folder or archive in one transaction, after all of it has been read.
 * Resolves to their number. `onSkip` hears why each other JSON file was left out.
 */
export async function importCatalog(
  table: CatalogTable,
  path: string,
  onSkip: (reason: Problem) => void,
): Promise<number> {
  const found = new Map<string, VersionedDefinition & { readonly file: string }>();
  for await (const { name: file, bytes } of catalogFiles(path)) {
    const check = checkDefinition(file, bytes);
    if (!check.ok) {
      check.errors.slice(0, 1).forEach((error) => onSkip(error));
      continue;
    }
    const { version, definition } = check;
    const ids = formatUsbIds(fromVendorProductId(definition.vendorProductId));
    const other = found.get(`${version}/${ids}`)?.file;
    if (other) onSkip(storeProblems.problem('import-duplicate', { file, other, version, ids }));
    else found.set(`${version}/${ids}`, { file, version, definition });
  }
  if (found.size === 0) throw storeProblems.error('import-empty', { path });
  table.put([...found.values()]);
  return found.size;
}

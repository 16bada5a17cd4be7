import type { VersionedDefinition } from '../../definitions/types';
import type { ReadLayout } from '../../formats/layout-file/read';
import { factsOf } from '../../layout/open/facts';
import { type OpenedLayout, openLayout } from '../../layout/open/open';
import { definitionForFile, type DefinitionSources } from './file-definition';

/** Opens a file with no keyboard: with the definition that the user gives, or with one that is found. */
export async function openFile(
  sources: DefinitionSources,
  fileName: string,
  read: ReadLayout,
  given?: VersionedDefinition,
): Promise<OpenedLayout> {
  if (given) return openLayout(fileName, read, given);
  const { definition, notes } = await definitionForFile(sources, factsOf(read));
  const opened = openLayout(fileName, read, definition);
  return { ...opened, notes: [...notes, ...opened.notes] };
}

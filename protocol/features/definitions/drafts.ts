import type { DefinitionVersion, VersionedDefinition } from '../../definitions/types';
import type { Store } from '../../hub/store';

const DRAFTS = 'drafts';

/** A definition that the user added. There is one per version and pair of USB ids. */
export interface Draft extends VersionedDefinition {
  readonly fileName: string;
}

const keyOf = (version: DefinitionVersion, vendorProductId: number): string =>
  `${version}/${vendorProductId}`;

export function saveDraft(store: Store, { fileName, version, definition }: Draft): Promise<void> {
  const key = keyOf(version, definition.vendorProductId);
  return store.write([{ collection: DRAFTS, key, value: { fileName, version, definition } }]);
}

export async function findDraft(
  store: Store,
  version: DefinitionVersion,
  vendorProductId: number,
): Promise<Draft | undefined> {
  return (await store.get(DRAFTS, keyOf(version, vendorProductId))) as Draft | undefined;
}

export async function listDrafts(store: Store): Promise<Draft[]> {
  return (await store.list(DRAFTS)).map(({ value }) => value as Draft);
}

export function removeDraft(
  store: Store,
  version: DefinitionVersion,
  vendorProductId: number,
): Promise<void> {
  const key = keyOf(version, vendorProductId);
  return store.write([{ collection: DRAFTS, key, value: undefined }]);
}

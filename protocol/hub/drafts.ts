import type { DefinitionVersion, VersionedDefinition } from '../definitions/types';
import type { Store } from './store';
import type { Problem } from '../problem';

const DRAFTS = 'drafts';

/** A definition that the user added. There is one per version and pair of USB ids. */
export interface Draft extends VersionedDefinition {
  readonly fileName: string;
  /** What the checker said of the file, which cannot be told from its built form. */
  readonly warnings?: readonly Problem[];
  /** Set in a page's store once a daemon has been given it. */
  readonly isHandedOver?: boolean;
}

declare module '../contract/state' {
  interface HubState {
    /** Goes up whenever a client changes the drafts. */
    readonly draftsRevision?: number;
  }
}

const keyOf = (version: DefinitionVersion, vendorProductId: number): string =>
  `${version}/${vendorProductId}`;

/** Stores all of them or none. */
export function saveDraft(store: Store, ...drafts: readonly Draft[]): Promise<void> {
  return store.write(
    drafts.map(({ fileName, version, definition, warnings, isHandedOver }) => ({
      collection: DRAFTS,
      key: keyOf(version, definition.vendorProductId),
      value: { fileName, version, definition, warnings, isHandedOver },
    })),
  );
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

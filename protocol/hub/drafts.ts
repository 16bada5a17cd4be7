import type { DefinitionVersion, VersionedDefinition } from '../definitions/types';
import type { Problem } from '../problem';
import { hasName, isChip, likeness, nameKey, namesAgree, type Product } from '../product-name';
import { fromVendorProductId } from '../usb-id';
import type { Store, StoreWrite } from './store';

const DRAFTS = 'drafts';

/**
 * A definition that the user added. There is one per version and pair of USB ids, or several where
 * the ids name a chip.
 */
export interface Draft extends VersionedDefinition {
  readonly fileName: string;
  /** What the checker said of the file, which cannot be told from its built form. */
  readonly warnings?: readonly Problem[];
  /** Set in a page's store once a daemon has been given it. */
  readonly isHandedOver?: boolean;
  /** Tells it from other drafts with a chip's ids. One from the first release has none. */
  readonly slot?: string;
  /** For a chip's ids, the USB product name of the keyboard that it was added for or first used by. */
  readonly productName?: string;
  /** The model that it was added for, where that one carries a definition of its own. */
  readonly model?: string;
}

/** Names one stored draft. */
export interface DraftPlace {
  readonly version: DefinitionVersion;
  readonly vendorProductId: number;
  readonly slot?: string;
}

declare module '../contract/state' {
  interface HubState {
    /** Goes up whenever a client changes the drafts. */
    readonly draftsRevision?: number;
  }
}

export const placeOf = ({ version, definition, slot }: Draft): DraftPlace => ({
  version,
  vendorProductId: definition.vendorProductId,
  slot,
});

export const draftKey = ({ version, vendorProductId, slot }: DraftPlace): string =>
  `${version}/${vendorProductId}${slot ? `/${slot}` : ''}`;

export function storingDraft(draft: Draft): StoreWrite {
  const { fileName, version, definition, warnings, isHandedOver, slot, productName, model } = draft;
  const value = { fileName, version, definition, warnings, isHandedOver, slot, productName, model };
  return { collection: DRAFTS, key: draftKey(placeOf(draft)), value };
}

/** Stores all of them or none. */
export function saveDraft(store: Store, ...drafts: readonly Draft[]): Promise<void> {
  return store.write(drafts.map(storingDraft));
}

export async function listDrafts(store: Store): Promise<Draft[]> {
  return (await store.list(DRAFTS)).map(({ value }) => value as Draft);
}

export async function draftsWithIds(
  store: Store,
  version: DefinitionVersion,
  vendorProductId: number,
): Promise<Draft[]> {
  const listed = await store.list(DRAFTS, { prefix: draftKey({ version, vendorProductId }) });
  return listed
    .map(({ value }) => value as Draft)
    .filter(({ definition }) => definition.vendorProductId === vendorProductId);
}

/** Where the ids have only one draft, its slot need not be given. */
export async function findDraft(store: Store, place: DraftPlace): Promise<Draft | undefined> {
  const drafts = await draftsWithIds(store, place.version, place.vendorProductId);
  if (place.slot === undefined && drafts.length === 1) return drafts[0];
  return drafts.find(({ slot }) => slot === place.slot);
}

/** Resolves to the place of the draft that it has deleted, if there was one. */
export async function removeDraft(
  store: Store,
  place: DraftPlace,
): Promise<DraftPlace | undefined> {
  const draft = await findDraft(store, place);
  if (draft) await store.write([{ ...storingDraft(draft), value: undefined }]);
  return draft && placeOf(draft);
}

const isSameName = (one?: string, other?: string): boolean =>
  one !== undefined && other !== undefined && nameKey(one) === nameKey(other);

/** A new draft in its place among those that are `held`, and the one that it would replace. */
export function placeDraft(
  added: Draft,
  held: readonly Draft[],
): { draft: Draft; replaced?: Draft } {
  const { version, definition, productName } = added;
  const rivals = held.filter(
    (each) =>
      each.version === version && each.definition.vendorProductId === definition.vendorProductId,
  );
  if (!isChip(fromVendorProductId(definition.vendorProductId))) {
    return { draft: { ...added, slot: undefined, productName: undefined }, replaced: rivals[0] };
  }
  const replaced =
    rivals.find((each) => isSameName(each.productName, productName)) ??
    rivals
      .filter((each) => productName === undefined || each.productName === undefined)
      .find((each) => isSameName(each.definition.name, definition.name));
  let free = nameKey(`${productName ?? ''}/${definition.name}`);
  // A draft keeps the slot of the one that it replaced, whatever its own name is.
  while (rivals.some((each) => each.slot === free)) free = nameKey(free);
  const slot = replaced ? replaced.slot : free;
  return { draft: { ...added, slot, productName: productName ?? replaced?.productName }, replaced };
}

/**
 * Which of the drafts with a keyboard's ids is meant for it. With a chip's ids, that is one with its
 * name, or one that it has used before, or else the only one that no keyboard has used yet.
 * `others` are the keyboards with the same ids that are plugged in.
 */
export function draftFor(
  product: Product,
  drafts: readonly Draft[],
  others: readonly Product[],
): Draft | undefined {
  const only = (some: readonly Draft[]): Draft | undefined => (some[1] ? undefined : some[0]);
  if (!isChip(product) || !hasName(product)) return only(drafts);
  const { productName } = product;
  const isOwn = (draft: Draft): boolean => isSameName(draft.productName, productName);
  const isNamedFor = (draft: Draft, name?: string): boolean =>
    name !== undefined && namesAgree(draft.definition.name, name);
  const nearness = (draft: Draft): number =>
    Number(isOwn(draft)) + likeness(draft.definition.name, productName);
  const [named] = drafts
    .filter((draft) => isNamedFor(draft, productName))
    .filter(
      (draft) =>
        isOwn(draft) ||
        isSameName(draft.definition.name, productName) ||
        !isNamedFor(draft, draft.productName),
    )
    .sort((one, other) => nearness(other) - nearness(one));
  const isAlone = others.every((other) => isSameName(other.productName, productName));
  const unused = isAlone ? drafts.filter((draft) => draft.productName === undefined) : [];
  return named ?? drafts.find(isOwn) ?? only(unused);
}

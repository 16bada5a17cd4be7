import type { DefinitionOrigin, QmkOrigin } from '../contract/state';
import type { DefinitionVersion, VersionedDefinition } from '../definitions/types';
import { hasName, isChip, nameKey, type Product } from '../product-name';
import { fromVendorProductId } from '../usb-id';
import { identityKey } from './identity';
import type { Store, StoreWrite } from './store';

const CHOICES = 'definition-choices';

export interface DefinitionSource {
  readonly origin: DefinitionOrigin;
  readonly version: DefinitionVersion;
  /** Which draft, where the ids have several. */
  readonly slot?: string;
}

/** It holds the whole definition, which then needs no network and never changes unasked. */
export interface QmkChoice extends VersionedDefinition {
  readonly origin: 'qmk';
  readonly qmk: QmkOrigin;
  /** Set in a page's store once a daemon has it too. */
  readonly isHandedOver?: boolean;
}

export type Choice = DefinitionSource | QmkChoice;

/** The choice for a model whose firmware carries a definition, since its USB ids may be many models'. */
export interface ModelChoice extends Omit<DefinitionSource, 'origin'> {
  readonly origin: DefinitionOrigin | 'keyboard';
  /** The definition's name. Another keyboard's draft may take its place under the same ids. */
  readonly name: string;
}

/** A keyboard as choices know it. Only a real serial number may be given. */
export type Chooser = Product & { readonly serialNumber?: string };

export interface StoredChoice<Value = Choice> {
  readonly key: string;
  readonly value: Value;
}

/** Unrelated keyboards share a chip's ids, and up to 174 of QMK's share theirs. */
const namedKey = (keyboard: Chooser): string =>
  `${identityKey(keyboard)}/${nameKey(keyboard.productName)}`;

const isToldByName = (keyboard: Chooser): boolean => isChip(keyboard) && hasName(keyboard);

export const storingChoice = (
  key: string,
  value: Choice | ModelChoice | undefined,
): StoreWrite => ({
  collection: CHOICES,
  key,
  value,
});

export async function findChoice(
  store: Store,
  keyboard: Chooser,
): Promise<StoredChoice | undefined> {
  // A choice that was made under WebHID has no serial number.
  const fromPage = namedKey({ ...keyboard, serialNumber: undefined });
  for (const key of new Set([namedKey(keyboard), identityKey(keyboard), fromPage])) {
    const value = (await store.get(CHOICES, key)) as Choice | undefined;
    if (value) return { key, value };
  }
  return undefined;
}

export const findModelChoice = async (
  store: Store,
  model: string,
): Promise<ModelChoice | undefined> => (await store.get(CHOICES, model)) as ModelChoice | undefined;

/** The writes that make this the keyboard's choice. */
export function choosing(keyboard: Chooser, choice: Choice): StoreWrite[] {
  const named = namedKey(keyboard);
  if (choice.origin === 'qmk' || isToldByName(keyboard)) return [storingChoice(named, choice)];
  return [storingChoice(named, undefined), storingChoice(identityKey(keyboard), choice)];
}

/** The writes that would take back any choice that is made for this keyboard from now on. */
export function undoingChoices(store: Store, keyboard: Chooser): Promise<StoreWrite[]> {
  return Promise.all(
    [namedKey(keyboard), identityKey(keyboard)].map(async (key) =>
      storingChoice(key, (await store.get(CHOICES, key)) as Choice | undefined),
    ),
  );
}

/** The first release kept one choice for all with a chip's ids. It goes to the first that uses it. */
export function claiming(keyboard: Chooser, { key, value }: StoredChoice): StoreWrite[] {
  if (!isToldByName(keyboard) || key !== identityKey(keyboard)) return [];
  return [storingChoice(key, undefined), ...choosing(keyboard, value)];
}

export async function listQmkChoices(store: Store): Promise<StoredChoice<QmkChoice>[]> {
  const all = (await store.list(CHOICES)) as StoredChoice[];
  return all.filter((each): each is StoredChoice<QmkChoice> => each.value.origin === 'qmk');
}

/** The keyboards that a choice from another store is for: all with its ids and product name. */
export const chooserOf = ({ definition, qmk }: QmkChoice): Chooser => ({
  ...fromVendorProductId(definition.vendorProductId),
  productName: qmk.productName,
});

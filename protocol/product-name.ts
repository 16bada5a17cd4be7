// Where USB ids are shared, only the USB product name tells keyboards apart.
import { formatUsbIds, type UsbIds } from './usb-id';

export interface Product extends UsbIds {
  readonly productName: string;
}

/** Evision's ids, for a cable and for a receiver. Many makers leave them as the chip came. */
const CHIP_IDS = ['320f:5055', '320f:5088'];

/** Words that makers add to a model's name or leave out, and that name no model. */
const FILLER = /\b(2\.4 ?g(hz)?|dongle|gaming|keyboard|mechanical|receiver|rgb|usb|via|wired)\b/g;

export const isChipIds = (ids: string): boolean => CHIP_IDS.includes(ids);

/** Whether these ids name a chip, and not a model. */
export const isChip = (ids: UsbIds): boolean => isChipIds(formatUsbIds(ids));

/** Adapters give the ids in place of a name that is missing. */
export const hasName = (product: Product): boolean =>
  !['', formatUsbIds(product)].includes(product.productName.trim());

const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();

/** Eight hex digits (FNV-1a) that stand for a name in store keys. They must never change. */
export function nameKey(name: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(folded(name))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The model as history names it: `3434:0101`, or for a chip's ids `320f5055:` and the name's key. */
export function modelName(product: Product): string {
  const ids = formatUsbIds(product);
  if (!isChip(product) || !hasName(product)) return ids;
  return namedModelsOf(ids) + nameKey(product.productName);
}

/** Vial keyboards share USB ids and a serial number, so their model is their uid. */
export const vialModelName = (uid: string): string => `vial:${uid.toLowerCase()}`;

export const isVialModel = (model: string): boolean => model.startsWith(vialModelName(''));

/** How the names of all models with a chip's ids begin. */
export const namedModelsOf = (ids: string): string => `${ids.replace(':', '')}:`;

/** For a model with a chip's ids, the name that it shared with the others in the first release. */
export function sharedModelOf(model: string): string | undefined {
  return CHIP_IDS.find((ids) => model.startsWith(namedModelsOf(ids)));
}

const wordsOf = (name: string): string[] =>
  folded(name)
    .replace(FILLER, ' ')
    .match(/\p{L}+|\p{N}+/gu) ?? [];

/** Whether one name says all that the other does, as "WOBKEY Rainy75 RGB" and "Rainy 75". */
export function namesAgree(one: string, other: string): boolean {
  const isIn = (some: string[], all: string[]): boolean =>
    some.length > 0 && some.every((word) => all.includes(word));
  const [words, others] = [wordsOf(one), wordsOf(other)];
  return folded(one) === folded(other) || isIn(words, others) || isIn(others, words);
}

function pairsOf(name: string): Set<string> {
  const letters = ` ${folded(name).replace(/[^\p{L}\p{N}]/gu, '')} `;
  return new Set(Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2)));
}

/** From 0 to 1: the share of pairs of letters that two names have in common. */
export function likeness(one: string, other: string): number {
  const [pairs, others] = [pairsOf(one), pairsOf(other)];
  return (2 * [...pairs].filter((pair) => others.has(pair)).length) / (pairs.size + others.size);
}

import type { QmkData, QmkKeyboard } from '../../formats/qmk/data';
import { likeness, namesAgree, type Product } from '../../product-name';
import { toVendorProductId } from '../../usb-id';

/** How many keyboards' files are fetched at a time. */
const BATCH = 8;

/** A keyboard of QMK's that has the USB ids of the plugged one. */
export interface QmkOffer {
  readonly folder: string;
  /** Absent where its file has not been read. */
  readonly name?: string;
  readonly manufacturer?: string;
  /** Its name agrees with the USB product name. */
  readonly isNamesake: boolean;
}

/** The name with the manufacturer, as a shop would give it; empty where it has not been read. */
export const qmkName = ({ manufacturer = '', name = '' }: QmkOffer): string =>
  name.toLowerCase().includes(manufacturer.toLowerCase()) ? name : `${manufacturer} ${name}`;

interface Ranked extends QmkOffer {
  /** It is 1 for the very same name. */
  readonly score: number;
}

const bestFirst = (offers: readonly Ranked[]): Ranked[] =>
  offers.toSorted((a, b) => Number(b.isNamesake) - Number(a.isNamesake) || b.score - a.score);

function rankByFolder(folder: string, productName: string): Ranked {
  const scores = [folder, ...folder.split('/')].map((part) => likeness(part, productName));
  // A guess from the folder never ties with a name that is known to be the same.
  return { folder, isNamesake: false, score: 0.9 * Math.max(...scores) };
}

function rankByName({ folder, name, manufacturer }: QmkKeyboard, productName: string): Ranked {
  // Some systems put the manufacturer before the product name.
  const scores = [name, `${manufacturer} ${name}`].map((each) => likeness(each, productName));
  const isNamesake = namesAgree(name, productName);
  return { folder, name, manufacturer, isNamesake, score: Math.max(...scores) };
}

/**
 * QMK's keyboards with these ids, likeliest first. QMK's index has only their folders, and a name
 * costs a download. So the likeliest folders are read first, and the rest only if `isThorough`,
 * until one has the very name that the keyboard gives.
 */
export async function findQmkOffers(
  qmk: Pick<QmkData, 'foldersWithIds' | 'keyboard'>,
  product: Product,
  isThorough: boolean,
): Promise<QmkOffer[]> {
  const { productName } = product;
  const folders = await qmk.foldersWithIds(toVendorProductId(product));
  const unread = bestFirst(folders.map((folder) => rankByFolder(folder, productName)));
  const read: Ranked[] = [];
  while (unread.length > 0) {
    const batch = unread.splice(0, BATCH);
    const answers = await Promise.allSettled(batch.map(({ folder }) => qmk.keyboard(folder)));
    // A keyboard whose file cannot be fetched stays on offer. Choosing it then shows the cause.
    for (const [at, guess] of batch.entries()) {
      const answer = answers[at];
      const keyboard = answer?.status === 'fulfilled' && answer.value;
      read.push(keyboard ? rankByName(keyboard, productName) : guess);
    }
    const isHostDown = answers.every(({ status }) => status === 'rejected');
    if (!isThorough || isHostDown || read.some(({ score }) => score === 1)) break;
  }
  return bestFirst([...read, ...unread]).map(({ folder, name, manufacturer, isNamesake }) => ({
    folder,
    name,
    manufacturer,
    isNamesake,
  }));
}

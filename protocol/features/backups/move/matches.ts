// What the user has said about the match between two models, for every client of this hub.
import * as z from 'zod/mini';
import type { Store } from '../../../hub/store';
import { type Board, matrixOf } from '../../../layout/board';
import { addCorrection, type RememberedMatch, rememberedMatch } from '../../../layout/move/pairs';
import { formatUsbIds } from '../../../usb-id';

const collection = 'move-matches';
const MAX_NAME_LENGTH = 60;

export const pairId = z.string().check(z.regex(/^[\w:/>.-]{1,250}$/));

/** Unrelated keyboards share USB ids, so the name counts too. New firmware may have another matrix. */
function modelOf(board: Board): string {
  const { rows, cols } = matrixOf(board);
  const name = board.definition.definition.name.toLowerCase().replace(/[^a-z\d]+/g, '-');
  const ids = `${formatUsbIds(board)}/${name.slice(0, MAX_NAME_LENGTH)}`;
  return `${board.vial ? `vial:${board.vial.uid}` : ids}/${rows}x${cols}`;
}

export const pairOf = (source: Board, target: Board): string =>
  `${modelOf(source)}>${modelOf(target)}`;

export async function readMatch(store: Store, pair: string): Promise<RememberedMatch> {
  return rememberedMatch.safeParse(await store.get(collection, pair)).data ?? { corrections: [] };
}

/** Without `match`, the pair is forgotten. */
export const storeMatch = (store: Store, pair: string, match?: RememberedMatch): Promise<void> =>
  store.write([{ collection, key: pair, value: match }]);

/** A match on its way from a page to the daemon. */
export const handedMatch = z.extend(rememberedMatch, { pair: pairId });
type Handed = z.output<typeof handedMatch>;

export async function handOverMatches(
  store: Store,
  send: (match: Handed) => Promise<unknown>,
): Promise<void> {
  for (const { key: pair } of await store.list(collection)) {
    await send({ pair, ...(await readMatch(store, pair)) });
    await storeMatch(store, pair);
  }
}

/** The page's corrections are the later ones, and go on top of the daemon's. */
export async function adoptMatch(store: Store, { pair, corrections, last }: Handed): Promise<void> {
  const own = await readMatch(store, pair);
  const start = { ...own, last: last ?? own.last };
  const merged = corrections.reduce<RememberedMatch>(
    (all, [from, to]) => addCorrection(all, from, to),
    start,
  );
  await storeMatch(store, pair, merged);
}

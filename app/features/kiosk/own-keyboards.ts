import type { KeyboardIdentity } from '../../../protocol/contract/state';
import { type Identified, idIn, lastingId } from '../../connection/lasting-id';
import type { StationKeyboards } from './turns';

type Listed = KeyboardIdentity & Identified & { readonly status?: string };

/** A mark without a uid holds for every keyboard that has the id. */
export const marksOf = (keyboard: Identified): string[] => [keyboard.id, lastingId(keyboard)];

export const isMarked = (keyboard: Identified, ownIds: readonly string[]): boolean =>
  marksOf(keyboard).some((mark) => ownIds.includes(mark));

/** A keyboard that may be the station's own arrives only once its uid has been read. */
export function sortKeyboards(all: readonly Listed[], ownIds: readonly string[]): StationKeyboards {
  const isInDoubt = ({ id, status }: Listed): boolean =>
    status === 'connecting' && ownIds.some((mark) => mark !== id && idIn(mark) === id);
  const plugged = all.filter((keyboard) => !isInDoubt(keyboard));
  return { plugged, guests: plugged.filter((keyboard) => !isMarked(keyboard, ownIds)) };
}

import type { Key } from '../../protocol/definitions/types';
import { areaOf, boundsOf, convexHull, corners, gapBetween, type Polygon } from './geometry';
import { footprintOf, isDrawn } from './model';

/** How far the case reaches past the outlines that `caseOutlines` gives. */
export const BEZEL = 0.3;

/** Keys closer than this share a case: two bezels, and enough between them to be seen. */
const LEAST_GAP = 2 * BEZEL + 0.3;
/** A knob or an arrow cluster that sits apart is not half of a split keyboard. */
const LEAST_KEYS = 12;
/** An outline that fills this much of its box is a rectangular board with blocked corners. */
const BOXY = 0.93;

interface Piece {
  readonly outline: Polygon;
  readonly drawnKeys: number;
  readonly rotated: boolean;
}

/** One convex outline for each piece of the case, grown from the keys and decals that it holds. */
export function caseOutlines(keys: readonly Key[]): Polygon[] {
  const single = keys.map((key) => ({
    outline: convexHull(footprintOf(key).flat()),
    drawnKeys: isDrawn(key) ? 1 : 0,
    rotated: key.r % 90 !== 0,
  }));
  const pieces = joinClose(single).filter(({ drawnKeys }) => drawnKeys > 0);
  return joinClose(joinSmallPieces(pieces).map(squareOff)).map((piece) => squareOff(piece).outline);
}

function join(a: Piece, b: Piece): Piece {
  return {
    outline: convexHull([...a.outline, ...b.outline]),
    drawnKeys: a.drawnKeys + b.drawnKeys,
    rotated: a.rotated || b.rotated,
  };
}

function joinClose(pieces: readonly Piece[]): Piece[] {
  const apart: Piece[] = [];
  const add = (piece: Piece): void => {
    const close = apart.find(({ outline }) => gapBetween(outline, piece.outline) < LEAST_GAP);
    if (!close) return void apart.push(piece);
    apart.splice(apart.indexOf(close), 1);
    add(join(close, piece));
  };
  pieces.forEach(add);
  return apart;
}

function joinSmallPieces(pieces: readonly Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (const piece of [...pieces].sort((a, b) => b.drawnKeys - a.drawnKeys)) {
    const gap = ({ outline }: Piece): number => gapBetween(outline, piece.outline);
    const [nearest] = [...kept].sort((a, b) => gap(a) - gap(b));
    if (!nearest || piece.drawnKeys >= LEAST_KEYS) kept.push(piece);
    else kept[kept.indexOf(nearest)] = join(nearest, piece);
  }
  return kept;
}

function squareOff(piece: Piece): Piece {
  const box = corners(boundsOf(piece.outline));
  const least = piece.rotated ? 0.97 : piece.drawnKeys < LEAST_KEYS ? 0 : BOXY;
  return areaOf(piece.outline) >= least * areaOf(box) ? { ...piece, outline: box } : piece;
}

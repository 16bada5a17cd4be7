import type { Key } from '../../../protocol/definitions/types';
import { boundsOfKeys } from '../../keyboard/model';
import type { SoundSettings } from '../../settings/tester';

const BASE_NOTE = 72;
const A4 = { note: 69, hertz: 440 };
/** Row starts run from the bottom row up. */
const TUNINGS = {
  WickiHayden: { rowStarts: [-18, -19, -14, -9, -4], step: 2 },
  Chromatic: { rowStarts: [-15, -12, -7, -1, 4], step: 1 },
};
/** Rows above the fifth go on in fourths. */
const FOURTH = 5;
/** Any notes of this scale sound well together. */
const PENTATONIC = [-12, -10, -8, -5, -3, 0, 2, 4, 7, 9];

export interface KeyPosition {
  readonly rowFromBottom: number;
  readonly column: number;
}

/** Where each key is as the eye sees it, which the wiring need not follow. */
export function positionsOf(keys: readonly Key[]): Map<Key, KeyPosition> {
  const rows: { key: Key; x: number; y: number }[][] = [];
  const placed = keys.map((key) => ({ key, ...boundsOfKeys([key]) })).sort((a, b) => b.y - a.y);
  for (const each of placed) {
    const row = rows.at(-1);
    if (row?.[0] && row[0].y - each.y < 0.7) row.push(each);
    else rows.push([each]);
  }
  return new Map(
    rows.flatMap((row, rowFromBottom) =>
      row
        .sort((a, b) => a.x - b.x)
        .map(({ key }, column) => [key, { rowFromBottom, column }] as const),
    ),
  );
}

/** A MIDI note. */
export function noteOf(
  { rowFromBottom, column }: KeyPosition,
  { mode, transpose }: Pick<SoundSettings, 'mode' | 'transpose'>,
): number {
  const base = BASE_NOTE + transpose;
  if (mode === 'Random')
    return base + (PENTATONIC[Math.floor(Math.random() * PENTATONIC.length)] ?? 0);
  const { rowStarts, step } = TUNINGS[mode];
  const row = Math.min(rowFromBottom, rowStarts.length - 1);
  return base + (rowStarts[row] ?? 0) + FOURTH * (rowFromBottom - row) + step * column;
}

export const hertzOf = (note: number): number => A4.hertz * 2 ** ((note - A4.note) / 12);

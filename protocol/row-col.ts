/** A key's place in the matrix. */
export type RowCol = Readonly<Record<'row' | 'col', number>>;

/** Lists of keys run row by row, so a key's index in them is row × columns + column. */
export const rowColOf = (at: number, cols: number): RowCol => ({
  row: Math.floor(at / cols),
  col: at % cols,
});

/** The same place as `row,col`, which is how files and commands write it. */
export const rowColText = (at: number, cols: number): string =>
  `${Math.floor(at / cols)},${at % cols}`;

/** Reads `row,col` as Keywright itself wrote it, for instance as a key's id. */
export function rowColIn(text: string): RowCol {
  const [row = -1, col = -1] = text.split(',').map(Number);
  return { row, col };
}

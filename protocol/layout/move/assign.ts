interface Row {
  readonly index: number;
  readonly worths: readonly number[];
  price: number;
}

interface Column {
  readonly index: number;
  price: number;
  row?: Row;
  /** In the search under way: the least cost of reaching it, and from which column. */
  slack: number;
  from?: Column;
}

/** Gives a row a column, and moves other rows along the cheapest chain that makes room for it. */
function place(added: Row, columns: readonly Column[]): void {
  const open = new Set(columns);
  const visited: Column[] = [];
  for (const column of columns) column.slack = Infinity;
  let last: Column = { index: -1, price: 0, slack: 0, row: added };
  for (let row = last.row; row; row = last.row) {
    visited.push(last);
    let next: Column | undefined;
    for (const column of open) {
      const cost = -(row.worths[column.index] ?? 0) - row.price - column.price;
      if (cost < column.slack) {
        column.slack = cost;
        column.from = last;
      }
      if (!next || column.slack < next.slack) next = column;
    }
    if (!next) return;
    const step = next.slack;
    for (const column of open) column.slack -= step;
    for (const column of visited) {
      column.price -= step;
      if (column.row) column.row.price += step;
    }
    open.delete(next);
    last = next;
  }
  for (; last.from; last = last.from) last.row = last.from.row;
}

/**
 * Pairs rows with columns, each at most once, so that the sum of `worths[row][column]` is the
 * greatest. Pairs that are worth nothing are left out. This is the Hungarian method.
 */
export function bestPairs(worths: readonly (readonly number[])[]): [row: number, column: number][] {
  // Spare columns, worth nothing, let every row have one.
  const length = Math.max(worths.length, worths[0]?.length ?? 0);
  const columns = Array.from({ length }, (_, index): Column => ({ index, price: 0, slack: 0 }));
  worths.forEach((row, index) => place({ index, worths: row, price: 0 }, columns));
  return columns.flatMap(({ row, index }): [number, number][] =>
    row && (row.worths[index] ?? 0) > 0 ? [[row.index, index]] : [],
  );
}

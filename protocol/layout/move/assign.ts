/**
 * Pairs rows with columns, each at most once, so that the sum of `worths[row][column]` is the
 * greatest. Pairs that are worth nothing are left out. This is the Hungarian method.
 */
export function bestPairs(worths: readonly (readonly number[])[]): [row: number, column: number][] {
  // Spare columns, worth nothing, let every row have one. The last is where each search starts.
  const start = Math.max(worths.length, worths[0]?.length ?? 0);
  const rowPrice = new Float64Array(worths.length);
  const columnPrice = new Float64Array(start + 1);
  const rowOf = new Int32Array(start + 1).fill(-1);

  for (let added = 0; added < worths.length; added++) {
    const slack = new Float64Array(start).fill(Infinity);
    const cameFrom = new Int32Array(start);
    const isVisited = new Uint8Array(start + 1);
    let column = start;
    rowOf[start] = added;
    while (rowOf[column]! >= 0) {
      isVisited[column] = 1;
      const row = rowOf[column]!;
      let next = -1;
      for (let other = 0; other < start; other++) {
        if (isVisited[other]) continue;
        const cost = -(worths[row]![other] ?? 0) - rowPrice[row]! - columnPrice[other]!;
        if (cost < slack[other]!) {
          slack[other] = cost;
          cameFrom[other] = column;
        }
        if (next < 0 || slack[other]! < slack[next]!) next = other;
      }
      const step = slack[next]!;
      for (let other = 0; other <= start; other++) {
        if (isVisited[other]) {
          rowPrice[rowOf[other]!]! += step;
          columnPrice[other]! -= step;
        } else slack[other]! -= step;
      }
      column = next;
    }
    for (; column !== start; column = cameFrom[column]!) rowOf[column] = rowOf[cameFrom[column]!]!;
  }
  return [...rowOf.subarray(0, start)]
    .map((row, column): [number, number] => [row, column])
    .filter(([row, column]) => (worths[row]?.[column] ?? 0) > 0);
}

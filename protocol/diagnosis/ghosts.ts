export interface Position {
  readonly row: number;
  readonly col: number;
}

/** Where each signal's switch sits in the matrix. Empty for a keyboard with unknown wiring. */
export type Wiring = ReadonlyMap<string, Position>;

/** Four held keys on two rows and two columns, of which the last two came at one instant. */
export interface Rectangle {
  readonly corners: readonly string[];
  readonly latest: readonly string[];
  readonly firstUp?: { readonly signal: string; readonly atMs: number };
}

/**
 * Changes this close count as simultaneous. It is less than one poll, and enough for two key events
 * from one report.
 */
const INSTANT_MS = 2;
/** With more keys down, no ghost is looked for: under a flat hand, keys land together by chance. */
const MAX_HELD = 6;

/** The rectangles that `signal` has just closed. `held` has the time at which each key went down. */
export function closedRectangles(
  signal: string,
  held: ReadonlyMap<string, number>,
  wiring: Wiring,
): Rectangle[] {
  const own = wiring.get(signal);
  if (!own || held.size > MAX_HELD) return [];
  const heldAt = (row: number, col: number): string | undefined =>
    [...held.keys()].find((key) => wiring.get(key)?.row === row && wiring.get(key)?.col === col);
  const nowMs = held.get(signal) ?? 0;
  return [...held.keys()].flatMap((opposite) => {
    const far = wiring.get(opposite);
    if (!far || far.row === own.row || far.col === own.col) return [];
    const [beside, above] = [heldAt(own.row, far.col), heldAt(far.row, own.col)];
    if (!beside || !above) return [];
    const corners = [signal, opposite, beside, above];
    const latest = corners.filter((corner) => nowMs - (held.get(corner) ?? 0) <= INSTANT_MS);
    return latest.length === 2 ? [{ corners, latest }] : [];
  });
}

/**
 * Without diodes, three held corners of a rectangle make the fourth, the ghost, read as pressed. So
 * a ghost goes down with the third real key, and comes up with the first that is released. When one
 * real key is both of those, it cannot be told from the ghost, and both are named.
 */
export function openRectangles(
  rectangles: readonly Rectangle[],
  signal: string,
  atMs: number,
): { rectangles: Rectangle[]; ghosts: string[] } {
  const left: Rectangle[] = [];
  const ghosts: string[] = [];
  for (const rectangle of rectangles) {
    const { corners, latest, firstUp } = rectangle;
    if (!corners.includes(signal)) left.push(rectangle);
    else if (!firstUp) left.push({ ...rectangle, firstUp: { signal, atMs } });
    else if (atMs - firstUp.atMs <= INSTANT_MS) {
      ghosts.push(...latest.filter((key) => key === signal || key === firstUp.signal));
    }
  }
  return { rectangles: left, ghosts };
}

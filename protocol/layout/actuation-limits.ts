import {
  type Actuation,
  difference,
  type Dks,
  DKS_POINTS,
  DKS_STAGES,
  type DksPlace,
  FULL_TRAVEL_MM,
  type Mm,
  toHundredths,
} from './actuation';
import { assertLayer, type Board, matrixOf } from './board';
import { travelProblems } from './problems';

export function keyIndex(board: Board, { row, col }: Omit<DksPlace, 'layer'>): number {
  const { rows, cols } = matrixOf(board);
  if (row >= rows || col >= cols)
    throw travelProblems.error('no-analog-key', { key: `${row},${col}` });
  return row * cols + col;
}

export function assertTravels(values: readonly (Mm | boolean | undefined)[]): void {
  for (const travel of values) {
    if (typeof travel !== 'number' || (travel >= 0 && travel <= FULL_TRAVEL_MM)) continue;
    throw travelProblems.error('travel-range', { travel });
  }
}

export function assertDksShape({ actuation, actions }: Dks): void {
  const lists = [actuation, actions, ...actions.map(({ points }) => points)];
  if (lists.some(({ length }) => length !== DKS_STAGES)) throw travelProblems.error('dks-shape');
}

/** Only what changes is judged: an odd value that the firmware holds blocks no other key. */
export function assertValid(board: Board, from: Actuation, to: Actuation): void {
  to.dks.forEach(assertDksShape);
  const changed = difference(from, to);
  for (const [, { ap, dzt, dzb }] of changed.ap) {
    assertTravels([ap, dzt, dzb]);
    if (ap < dzt || toHundredths(ap + dzb) > toHundredths(FULL_TRAVEL_MM)) {
      throw travelProblems.error('dead-zones', { ap, dzt, dzb });
    }
  }
  for (const [, { rt1, rt2 }] of changed.rt) assertTravels([rt1, rt2]);
  for (const entry of changed.set) {
    const { actuation, actions } = entry;
    const isKnown = actions.every(({ points }) => points.every((point) => point in DKS_POINTS));
    if (!isKnown) throw travelProblems.error('dks-shape');
    assertLayer(board, entry.layer);
    keyIndex(board, entry);
    assertTravels(actuation);
  }
  if (to.dks.length > from.dksCapacity) {
    throw travelProblems.error('dks-full', { count: from.dksCapacity });
  }
}

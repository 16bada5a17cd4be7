import type { Loaded } from '../../contract/state';
import { serviceProblems } from '../../firmware/problems';
import type { AnalogService } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import {
  type Actuation,
  difference,
  type Dks,
  DKS_POINTS,
  DKS_STAGES,
  type DksPlace,
  FULL_TRAVEL_MM,
  isSameActuation,
  type Mm,
  toHundredths,
} from '../../layout/actuation';
import { KeywrightError } from '../../problem';
import { assertLayer } from '../keymap/keycode-input';
import { actuationProblems as problems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    actuation: Loaded<Actuation>;
  }
}

export const loadActuation = (keyboard: Keyboard): Promise<void> =>
  keyboard.publishRead('actuation', async () => keyboard.services.analog?.readAll());

export function analogOf({ services, state }: Keyboard): AnalogService {
  if (!services.analog) throw serviceProblems.error('no-actuation', { name: state.name });
  return services.analog;
}

/** The caller holds the lock. */
export async function currentActuation(keyboard: Keyboard): Promise<Actuation> {
  if (!keyboard.state.actuation) await loadActuation(keyboard);
  const { actuation, name } = keyboard.state;
  if (actuation?.status === 'ready') return actuation.value;
  if (actuation?.status === 'failed') throw new KeywrightError(actuation.problem);
  throw serviceProblems.error('no-actuation', { name });
}

/** Takes in what another program, or a key of the keyboard, has done to a part since it was read. */
export async function reread(
  keyboard: Keyboard,
  read: (known: Actuation) => Promise<Partial<Actuation>>,
): Promise<void> {
  const known = await currentActuation(keyboard);
  const value = { ...known, ...(await read(known)) };
  if (!isSameActuation(known, value)) keyboard.publish('actuation', { status: 'ready', value });
}

export function keyIndex({ definition }: Keyboard, { row, col }: Omit<DksPlace, 'layer'>): number {
  const { rows, cols } = definition.matrix;
  if (row >= rows || col >= cols) throw problems.error('no-analog-key', { key: `${row},${col}` });
  return row * cols + col;
}

export function assertTravels(values: readonly (Mm | boolean | undefined)[]): void {
  for (const travel of values) {
    if (typeof travel !== 'number' || (travel >= 0 && travel <= FULL_TRAVEL_MM)) continue;
    throw problems.error('travel-range', { travel });
  }
}

export function assertDksShape({ actuation, actions }: Dks): void {
  const lists = [actuation, actions, ...actions.map(({ points }) => points)];
  if (lists.some(({ length }) => length !== DKS_STAGES)) throw problems.error('dks-shape');
}

/** Only what changes is judged: an odd value that the firmware holds blocks no other key. */
export function assertValid(keyboard: Keyboard, from: Actuation, to: Actuation): void {
  to.dks.forEach(assertDksShape);
  const changed = difference(from, to);
  for (const [, { ap, dzt, dzb }] of changed.ap) {
    assertTravels([ap, dzt, dzb]);
    if (ap < dzt || toHundredths(ap + dzb) > toHundredths(FULL_TRAVEL_MM)) {
      throw problems.error('dead-zones', { ap, dzt, dzb });
    }
  }
  for (const [, { rt1, rt2 }] of changed.rt) assertTravels([rt1, rt2]);
  for (const entry of changed.set) {
    const { actuation, actions } = entry;
    const isKnown = actions.every(({ points }) => points.every((point) => point in DKS_POINTS));
    if (!isKnown) throw problems.error('dks-shape');
    assertLayer(keyboard, entry.layer);
    keyIndex(keyboard, entry);
    assertTravels(actuation);
  }
  if (to.dks.length > from.dksCapacity) {
    throw problems.error('dks-full', { count: from.dksCapacity });
  }
}

/** Writes what differs from the keyboard, and reads it back. */
export async function writeActuation(keyboard: Keyboard, to: Actuation): Promise<void> {
  const from = await currentActuation(keyboard);
  if (isSameActuation(from, to)) return;
  const value = await analogOf(keyboard)
    .write(from, to)
    .catch(async (error: unknown) => {
      if (!keyboard.ended.aborted) await loadActuation(keyboard);
      throw error;
    });
  keyboard.publish('actuation', { status: 'ready', value });
  if (!isSameActuation(value, to)) throw problems.error('actuation-not-kept');
}

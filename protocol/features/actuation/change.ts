import type { Loaded } from '../../contract/state';
import type { Keyboard } from '../../hub/connected-keyboard';
import { KeywrightError } from '../../problem';
import { assertLayer } from '../keymap/keycode-input';
import type { Actuation, Dks, DksEntry, DksPlace, Mm } from '../../layout/actuation';
import { DKS_POINTS, DKS_STAGES, FULL_TRAVEL_MM, isAt, toHundredths } from '../../layout/actuation';
import { actuationProblems as problems } from './problems';
import * as wire from '../../firmware/vendor/analog';

declare module '../../contract/state' {
  interface FeatureStates {
    actuation: Loaded<Actuation>;
  }
}

export const loadActuation = (keyboard: Keyboard): Promise<void> =>
  keyboard.publishRead('actuation', () => wire.readActuation(keyboard));

/** The caller holds the lock. */
export async function currentActuation(keyboard: Keyboard): Promise<Actuation> {
  if (!keyboard.state.actuation) await loadActuation(keyboard);
  const { actuation, name } = keyboard.state;
  if (actuation?.status === 'ready') return actuation.value;
  if (actuation?.status === 'failed') throw new KeywrightError(actuation.problem);
  throw problems.error('no-actuation', { name });
}

/** Takes in what another program, or a key of the keyboard, has done to a part since it was read. */
export async function reread(
  keyboard: Keyboard,
  read: (known: Actuation) => Promise<Partial<Actuation>>,
): Promise<void> {
  const known = await currentActuation(keyboard);
  const value = { ...known, ...(await read(known)) };
  if (!isSame(known, value)) keyboard.publish('actuation', { status: 'ready', value });
}

export function keyIndex({ definition }: Keyboard, { row, col }: Omit<DksPlace, 'layer'>): number {
  const { rows, cols } = definition.matrix;
  if (row >= rows || col >= cols) throw problems.error('no-analog-key', { key: `${row},${col}` });
  return row * cols + col;
}

function changedKeys<Value>(
  table: wire.Table<Value>,
  from: readonly Value[],
  to: readonly Value[],
): [number, Value][] {
  const bytes = (value?: Value): string => String(value && table.encode(value));
  return [...to.entries()].filter(([key, value]) => bytes(value) !== bytes(from[key]));
}

export interface Difference {
  readonly ap: readonly [number, Actuation['ap'][number]][];
  readonly rt: readonly [number, Actuation['rt'][number]][];
  readonly cleared: readonly DksEntry[];
  readonly set: readonly DksEntry[];
}

/** Compares as the keyboard stores, to a hundredth of a millimetre. */
export function difference(from: Actuation, to: Actuation): Difference {
  const held = new Set(from.dks.map((entry) => String(wire.encodeDks(entry))));
  return {
    ap: changedKeys(wire.AP, from.ap, to.ap),
    rt: changedKeys(wire.RT, from.rt, to.rt),
    cleared: from.dks.filter((old) => !to.dks.some((entry) => isAt(entry, old))),
    set: to.dks.filter((entry) => !held.has(String(wire.encodeDks(entry)))),
  };
}

export const isSame = (a: Actuation, b: Actuation): boolean =>
  a.apEnabled === b.apEnabled && Object.values(difference(a, b)).flat().length === 0;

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
  // First, since the comparison encodes them.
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

async function writeDifference(
  keyboard: Keyboard,
  from: Actuation,
  to: Actuation,
): Promise<Actuation> {
  const { ap, rt, cleared, set } = difference(from, to);
  const isSwitched = from.apEnabled !== to.apEnabled;
  const usesRt = to.rt.some(({ enabled }) => enabled);
  if (isSwitched) await wire.writeApEnabled(keyboard, to.apEnabled);
  for (const [key, value] of ap) await wire.writeRecord(keyboard, wire.AP, key, value);
  // The main switch for rapid trigger cannot be read, so it follows the keys. It goes on first and
  // off last, so that a cut-off write leaves no key that seems to have it and does not.
  if (rt.length > 0 && usesRt) await wire.writeRtEnabled(keyboard, true);
  for (const [key, value] of rt) await wire.writeRecord(keyboard, wire.RT, key, value);
  if (rt.length > 0 && !usesRt) await wire.writeRtEnabled(keyboard, false);
  for (const entry of cleared) await wire.clearDks(keyboard, entry);
  for (const entry of set) await wire.writeDks(keyboard, entry);
  const keysOf = (changes: readonly [number, unknown][]): number[] => changes.map(([key]) => key);
  const touchesDks = cleared.length + set.length > 0;
  return {
    ...from,
    apEnabled: isSwitched ? await wire.readApEnabled(keyboard) : from.apEnabled,
    ap: await wire.readRecords(keyboard, wire.AP, keysOf(ap), from.ap),
    rt: await wire.readRecords(keyboard, wire.RT, keysOf(rt), from.rt),
    dks: touchesDks ? await wire.readDks(keyboard, from.dksCapacity) : from.dks,
  };
}

/** Writes what differs from the keyboard, and reads it back. */
export async function writeActuation(keyboard: Keyboard, to: Actuation): Promise<void> {
  const from = await currentActuation(keyboard);
  if (isSame(from, to)) return;
  const value = await writeDifference(keyboard, from, to).catch(async (error: unknown) => {
    if (!keyboard.ended.aborted) await loadActuation(keyboard);
    throw error;
  });
  keyboard.publish('actuation', { status: 'ready', value });
  if (!isSame(value, to)) throw problems.error('actuation-not-kept');
}

// The requests that change an analog profile. Nothing here sends one.
import type { Matrix } from '../../../definitions/types';
import type { ProfileChange } from '../../../layout/analog/difference';
import { PROFILE_TRAVEL } from '../../../layout/analog/limits';
import {
  DKS_SLOTS,
  isSameRole,
  type KeyDks,
  NAME_BYTES,
  PAIR_RULES,
  type Role,
  type TravelField,
  type Travels,
} from '../../../layout/analog/profiles';
import { travelProblems } from '../../../layout/problems';
import { AnalogId } from '../ids';
import { Mode, type ProfileImage, STORED_STAGES } from './image';

/** A sub-command, and what follows the profile's number. */
export type Write = readonly [sub: number, ...parameters: number[]];

export const MASK_BYTES_PER_ROW = 3;
const Kind = { plain: 0, dks: 1, gamepad: 2, toggle: 3 } as const;

const tenths = (travel = 0): number => Math.round(travel * 10);
const littleEndian = (word: number): number[] => [word & 0xff, word >> 8];
const placeOf = (key: number, { cols }: Matrix): [number, number] => [
  Math.floor(key / cols),
  key % cols,
];

function travelBytes({ enabled, ap, rt1, rt2 }: Partial<Travels>): number[] {
  const mode = enabled === undefined ? Mode.inherited : enabled ? Mode.rapid : Mode.fixed;
  return [mode, ...[ap, rt1, rt2].map(tenths)];
}

/** A write sets all four values of the keys in its mask, so keys share one where all are equal. */
export function travelWrites(keys: ReadonlyMap<number, Partial<Travels>>, matrix: Matrix): Write[] {
  const groups = new Map<string, { values: number[]; mask: number[] }>();
  for (const [key, travels] of keys) {
    const values = travelBytes(travels);
    const group = groups.get(String(values)) ?? {
      values,
      mask: Array<number>(matrix.rows * MASK_BYTES_PER_ROW).fill(0),
    };
    const [row, col] = placeOf(key, matrix);
    const at = row * MASK_BYTES_PER_ROW + (col >> 3);
    group.mask[at] = (group.mask[at] ?? 0) | (1 << (col & 7));
    groups.set(String(values), group);
  }
  return [...groups.values()].map(({ values, mask }) => [
    AnalogId.setTravels,
    ...values,
    0,
    ...mask,
  ]);
}

/**
 * After a global write, a key keeps its old behaviour until it is written itself. These are the keys
 * that inherit one of `fields`, with their present values.
 */
export function heirsOf(
  fields: readonly TravelField[],
  image: ProfileImage,
): Map<number, Partial<Travels>> {
  const keys = Array.from(
    { length: image.keyCount },
    (_, key) => [key, image.travels(key)] as const,
  );
  return new Map(
    keys.filter(
      ([, own]) =>
        fields.some((field) => own[field] === undefined) &&
        // The keyboard would refuse such a point, which only damaged memory holds.
        (own.ap ?? 0) <= PROFILE_TRAVEL.maxMm,
    ),
  );
}

function dksBytes({ actuation, actions }: KeyDks): number[] {
  const inStoredOrder = (values: readonly number[]): number[] =>
    [0, 1, 2, 3].map((place) => values[STORED_STAGES.findIndex((each) => each === place)] ?? 0);
  const packed = (moves: readonly number[]): number =>
    inStoredOrder(moves).reduce((word, move, place) => word | (move << (4 * place)), 0);
  return [
    ...inStoredOrder(actuation).map(tenths),
    ...actions.flatMap(({ key }) => littleEndian(key)),
    ...actions.flatMap(({ moves }) => littleEndian(packed(moves))),
  ];
}

/**
 * A key keeps its slot, unless another key names it too. A freed slot keeps its bytes, so an undo
 * finds the one that the key had.
 */
function chooseSlot(
  key: number,
  role: Role,
  slots: readonly (number | undefined)[],
  image: ProfileImage,
): number {
  const free = [...Array(DKS_SLOTS).keys()].filter((slot) =>
    slots.every((named, other) => other === key || named !== slot),
  );
  const slot =
    free.find((each) => each === slots[key]) ??
    free.find((each) => isSameRole({ kind: 'dks', ...image.dks(each) }, role)) ??
    free[0];
  if (slot === undefined) throw travelProblems.error('dks-full', { count: DKS_SLOTS });
  return slot;
}

/** `image` has the key records wherever a key gets a dynamic keystroke. */
export function roleWrites(
  roles: ReadonlyMap<number, Role | undefined>,
  image: ProfileImage,
  matrix: Matrix,
): Write[] {
  const slots = Array.from({ length: image.keyCount }, (_, key) => image.slotOf(key));
  const writes: Write[] = [];
  // Those that free a slot go first.
  for (const [key, role] of roles) {
    if (role?.kind === 'dks') continue;
    const control = role?.kind === 'gamepad' ? [role.control] : [];
    writes.push([
      AnalogId.setKeyKind,
      Kind[role?.kind ?? 'plain'],
      ...placeOf(key, matrix),
      ...control,
    ]);
    slots[key] = undefined;
  }
  for (const [key, role] of roles) {
    if (role?.kind !== 'dks') continue;
    const slot = chooseSlot(key, role, slots, image);
    writes.push([AnalogId.setKeyKind, Kind.dks, ...placeOf(key, matrix), slot, ...dksBytes(role)]);
    slots[key] = slot;
  }
  return writes;
}

/** For the changes that take one request each. */
export function singleWrite(change: ProfileChange, matrix: Matrix): Write | undefined {
  if (change.place === 'global') return [AnalogId.setTravels, ...travelBytes(change.to), 1];
  if (change.place === 'name') {
    const text = new TextEncoder().encode(change.to).subarray(0, NAME_BYTES);
    // A name of no bytes is not known to clear the old one. A name of one zero byte does.
    return [AnalogId.setName, Math.max(text.length, 1), ...text];
  }
  if (change.place !== 'pair') return undefined;
  const { first = 0, second = 0, rule } = change.to ?? {};
  const type = rule ? PAIR_RULES.indexOf(rule) + 1 : 0;
  return [AnalogId.setSocd, ...placeOf(first, matrix), ...placeOf(second, matrix), change.at, type];
}

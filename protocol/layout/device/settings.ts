// Settings that a maker's firmware keeps outside the definition's menus.

/** Two keys of which the computer gets only one while both are down. */
export interface SnapPair {
  /** One-byte keycodes. */
  readonly keys: readonly [number, number];
  /** Which of them that is: see `SNAP_RULES`. */
  readonly rule: number;
}

/** Last wins; last wins and the other resumes; the first key; the second key; neither. */
export const SNAP_RULES = [1, 2, 3, 4, 5] as const;

/** Below this are the keycodes for no key. */
const FIRST_KEY = 4;
export const isSnapKey = (keycode: number): boolean => keycode >= FIRST_KEY && keycode <= 0xff;

type Limits =
  { readonly min: number; readonly max: number } | { readonly choices: readonly number[] };

export const DEVICE_NUMBERS = {
  debounceMethod: { choices: [0, 1, 2, 3, 4, 5, 6] },
  debounceMs: { min: 0, max: 0xff },
  lightsOffSeconds: { min: 5, max: 0xffff },
  sleepSeconds: { min: 60, max: 0xffff },
  reportRateHz: { choices: [125, 250, 500, 1000, 2000, 4000, 8000] },
} as const satisfies Record<string, Limits>;

export type DeviceNumber = keyof typeof DEVICE_NUMBERS;

export const DEVICE_NUMBER_NAMES = Object.keys(DEVICE_NUMBERS) as DeviceNumber[];

/** The debounce method that filters nothing, so that its time does not count. */
export const NO_DEBOUNCE = 6;

/** A keyboard has only some of these, or none. */
export interface DeviceSettings extends Readonly<Partial<Record<DeviceNumber, number>>> {
  /** Every slot, with null for an empty one. */
  readonly snapClick?: readonly (SnapPair | null)[];
}

export const hasDeviceSettings = (settings: DeviceSettings | undefined): boolean =>
  Object.values(settings ?? {}).some((value) => value !== undefined);

export const listNumbers = (settings: DeviceSettings): [DeviceNumber, number][] =>
  DEVICE_NUMBER_NAMES.flatMap((name) => {
    const value = settings[name];
    return value === undefined ? [] : [[name, value]];
  });

export function canHold(name: DeviceNumber, value: number): boolean {
  const limits: Limits = DEVICE_NUMBERS[name];
  if ('choices' in limits) return limits.choices.includes(value);
  return Number.isInteger(value) && value >= limits.min && value <= limits.max;
}

export const isSamePair = (one?: SnapPair | null, other?: SnapPair | null): boolean =>
  one?.rule === other?.rule && String(one?.keys) === String(other?.keys);

/** The slots in which `to` differs. */
export const changedSlots = (from: DeviceSettings, to: DeviceSettings): number[] =>
  [...(from.snapClick ?? []).keys()].filter(
    (slot) =>
      to.snapClick?.[slot] !== undefined && !isSamePair(from.snapClick?.[slot], to.snapClick[slot]),
  );

// In mid-2025, Vial replaced the four switches of setting 8 with settings 22 to 27.
import {
  type ControlName,
  controlsOf,
  controlValues,
  type ControlValues,
  withValue,
} from './qmk-controls';
import type { QmkSettings } from './qmk-settings';

export interface Carried {
  /** All of the keyboard's settings. */
  readonly settings: QmkSettings;
  /** Whether one of them stands in for another of the file's. */
  readonly hasStandIn: boolean;
  /** What the file has in use, and the keyboard has no place for. */
  readonly lost: readonly ControlName[];
}

/** The control that does the same job in the other firmware, and the value that acts most alike. */
function counterpart(
  name: ControlName,
  value: number,
  termMs: number,
): { name: ControlName; value: number; isRough?: boolean } {
  switch (name) {
    case 'ignoreModTapInterrupt':
      return { name: 'holdOnOtherKeyPress', value: Number(!value) };
    case 'holdOnOtherKeyPress':
      return { name: 'ignoreModTapInterrupt', value: Number(!value) };
    // Without a forced hold, the older firmware repeats a key that comes again within the tapping term.
    case 'forceHold':
      return { name: 'quickTapTerm', value: value ? 0 : termMs };
    case 'quickTapTerm':
      return { name: 'forceHold', value: Number(!value), isRough: value > 0 && value < termMs };
    default:
      return { name, value };
  }
}

/** What a keyboard that holds `held` is to hold for a file's settings. One that both have is taken as it is. */
export function carrySettings(saved: QmkSettings, held: QmkSettings): Carried {
  const shared = Object.entries(saved).filter(([name]) => name in held);
  const settings: Record<string, number> = { ...held, ...Object.fromEntries(shared) };
  const values: ControlValues = controlValues(saved);
  const places = controlsOf(held).filter(({ storedIn }) => !(storedIn in saved));
  const termMs = saved.tappingTerm ?? held.tappingTerm ?? 0;
  const lost: ControlName[] = [];
  let hasStandIn = false;
  for (const { name, storedIn } of controlsOf(saved)) {
    if (storedIn in held) continue;
    const value = values[name] ?? 0;
    const other = counterpart(name, value, termMs);
    const place = places.find((each) => each.name === other.name);
    if (place)
      settings[place.storedIn] = withValue(place, settings[place.storedIn] ?? 0, other.value);
    hasStandIn ||= place !== undefined;
    if (place ? other.isRough : value > 0) lost.push(name);
  }
  return { settings, hasStandIn, lost };
}

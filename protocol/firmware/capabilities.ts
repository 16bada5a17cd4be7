import type { AnalogLimits } from '../layout/analog/limits';
import type { EntryCounts } from '../layout/entries';
import type { MacroVariant } from '../macros';
import type { Firmware } from './driver';
import type { Lack } from './lacks';
import type { MatrixReporting, Services } from './services';

/** What a keyboard can do, for clients. Panes ask these, and never compare protocol versions. */
export interface Capabilities {
  readonly keymapBuffer: boolean;
  readonly layoutOptions: boolean;
  readonly encoders: boolean;
  readonly switchMatrix: MatrixReporting;
  readonly macros: boolean;
  /** The newer macro format, which has delays. */
  readonly macroDelays: boolean;
  /** Absent where macros are stored as VIA does. */
  readonly macroVariant?: MacroVariant;
  /** The firmware may type rubbish after a one-byte key that follows a two-byte one in a macro. */
  readonly macroKeyFault?: boolean;
  /** Whether the definition's lighting and menus are in the form that the firmware speaks. */
  readonly menus: boolean;
  /** Absent for firmware that has no tap dances, combos and the like to change. */
  readonly entries?: EntryCounts;
  /** Whether it can be asked for its timing settings. */
  readonly qmkSettings?: boolean;
  /** Absent without analog keys. */
  readonly analog?: AnalogLimits;
  /** Whether it can be asked for these. Its state says what it has of them. */
  readonly deviceSettings?: boolean;
  readonly keyColors?: boolean;
  /** Set where that is known without trying. */
  readonly lacksEepromReset?: boolean;
  /** Keycodes of features that the firmware would say it has, and does not. */
  readonly unlistedKeys?: readonly number[];
  /** Whether it may have a lock. Its state says whether it has. */
  readonly lock?: boolean;
  /** Whether it can be asked to blink its lights. */
  readonly blink?: boolean;
  /** What the firmware should have, and has turned out to lack. It grows while connected. */
  readonly lacks: readonly Lack[];
}

export function capabilitiesOf(
  services: Services,
  firmware: Firmware,
  lacks: readonly Lack[],
): Capabilities {
  return {
    keymapBuffer: services.keymap.hasBuffer,
    layoutOptions: services.layoutOptions !== undefined && !lacks.includes('layoutOptions'),
    switchMatrix: lacks.includes('switchMatrix') ? 'none' : (services.matrix?.reporting ?? 'none'),
    encoders: services.encoders !== undefined,
    macros: services.macros !== undefined && !lacks.includes('macros'),
    macroDelays: firmware.hasMacroDelays,
    macroVariant: firmware.macroVariant,
    macroKeyFault: firmware.hasMacroKeyFault,
    menus: services.values !== undefined,
    entries: services.entries?.counts,
    analog: (services.analogProfiles ?? services.analog)?.limits,
    lacksEepromReset: services.reset?.resetEeprom ? undefined : true,
    unlistedKeys: firmware.unlistedKeys,
    qmkSettings: services.qmkSettings && true,
    deviceSettings: services.deviceSettings && true,
    keyColors: services.keyColors && true,
    lock: services.lock && true,
    blink: services.identity?.blink && true,
    lacks,
  };
}

import type { Firmware } from './driver';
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
  /** Whether the definition's lighting and menus are in the form that the firmware speaks. */
  readonly menus: boolean;
}

export function capabilitiesOf(services: Services, firmware: Firmware): Capabilities {
  return {
    keymapBuffer: services.keymap.hasBuffer,
    layoutOptions: services.layoutOptions !== undefined,
    switchMatrix: services.matrix?.reporting ?? 'none',
    encoders: services.encoders !== undefined,
    macros: services.macros !== undefined,
    macroDelays: firmware.hasMacroDelays,
    menus: services.values !== undefined,
  };
}

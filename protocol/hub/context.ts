import type { Feature } from '../contract/feature';
import type { DeviceConfig } from '../formats/device-config';
import type { LinkTiming } from '../link/link';
import type { UsbIds } from '../usb-id';
import type { CommandLog } from './command-log';
import type { Devices } from './devices';
import type { ErrorLog } from './error-log';
import type { DefinitionLibrary } from './library';
import type { StateTree } from './state-tree';
import type { Store } from './store';

/** The `firmwareFile` of this model's config; undefined when it names none. */
export type ReadFirmware = (ids: UsbIds) => Promise<Uint8Array | undefined>;

/** What features may use of their hub. */
export interface Services {
  readonly state: StateTree;
  readonly errors: ErrorLog;
  readonly commandLog: CommandLog;
  readonly store: Store;
  readonly library: DefinitionLibrary;
  readonly devices: Devices;
  readonly configs: readonly DeviceConfig[];
  readonly features: readonly Feature[];
  readonly readFirmware?: ReadFirmware;
  readonly timing?: LinkTiming;
}

import type { DefinitionVersion, VersionedDefinition } from '../definitions/types';
import type { DeviceConfig } from '../formats/device-config';
import type { Numbering } from '../keycodes';
import type { VialModel } from '../layout/board';
import type { PartName } from '../layout/places';
import type { HidDeviceInfo } from '../link/device-info';
import type { Dialect, Wire } from '../link/wire';
import type { MacroVariant } from '../macros';
import type { Problem } from '../problem';
import type { UsbIds } from '../usb-id';
import type { Lack, Lacks } from './lacks';
import type { LockState, Unlocking } from './lock';
import type { Sending, SerialRoute, Services } from './services';
import type { FamilySurvey } from './survey';

/** A device that has just been opened. */
export interface Candidate {
  readonly wire: Wire;
  readonly info: HidDeviceInfo;
  readonly config?: DeviceConfig;
}

/** One kind of firmware. `families.ts` lists them. */
export interface Family {
  readonly dialect: Dialect;
  /**
   * Runs before the device is opened, and throws if it is one to leave alone. `hasDefinition` says
   * whether there is a definition for its ids.
   */
  screen?(info: HidDeviceInfo, hasDefinition: () => Promise<boolean>): Promise<void>;
  /** The driver, if the device runs this firmware. It writes nothing. */
  detect(candidate: Candidate): Promise<Driver | undefined>;
  readonly bootLoader?: BootLoader;
  readonly survey?: FamilySurvey;
}

/** The first that knows a keyboard drives it. The last takes any, or says why it cannot. */
export type Families = readonly [Family, ...Family[]];

/** A keyboard in boot mode, which is only a serial port. */
export interface BootLoader {
  readonly ids: UsbIds;
  flash(uf2: Uint8Array, job: Sending, route: SerialRoute): Promise<boolean>;
}

/** The definition that firmware carries, or why it will never do. */
export type OwnDefinition = VersionedDefinition | { readonly problem: Problem };

/** Speaks to one keyboard for one connection. It is chosen before the definition is looked for. */
export interface Driver {
  /** The version that the firmware reports. */
  readonly protocol: number;
  /**
   * Names the model in history: two words of ASCII letters and digits with a colon between them,
   * such as the USB ids `3434:0101`.
   */
  readonly model: string;
  /** The kind of definition that the firmware wants. */
  readonly definitionVersion: DefinitionVersion;
  /** For firmware that carries its own definition. */
  readDefinition?(): Promise<OwnDefinition>;
  /** Set for a keyboard that was found in mid-unlock. It can tell no more than its definition. */
  readonly unlocking?: Unlocking;
  readFirmware(definition: VersionedDefinition): Promise<Firmware>;
  /** It sends no report, and may be called again for another wire to the same keyboard. */
  services(context: ServiceContext): Services;
}

export interface Firmware {
  readonly numbering: Numbering;
  readonly layerCount: number;
  readonly firmwareVersion?: number;
  readonly vial?: VialModel;
  /** Keycodes of features that the firmware would say it has, and does not. */
  readonly unlistedKeys?: readonly number[];
  /** Its macros are in the newer format. */
  readonly hasMacroDelays: boolean;
  readonly macroVariant?: MacroVariant;
  readonly hasMacroKeyFault?: boolean;
  /** Newer than Keywright knows, so that nothing is written until the user insists. */
  readonly isUnknown: boolean;
  readonly notices: readonly Problem[];
  /** What it has turned out to lack so far. */
  readonly lacks?: readonly Lack[];
}

/** What a write is about to change. With `layer`, it is keys of that layer alone. */
export interface WriteTarget {
  readonly part: PartName | 'all';
  readonly layer?: number;
}

/** Requests that a keyboard must still get, should this connection end first. */
export interface OwedSaves {
  add(request: readonly number[]): Promise<void>;
  remove(request: readonly number[]): Promise<void>;
  /** Those that earlier connections left. */
  list(): Promise<(readonly number[])[]>;
}

export interface ServiceContext extends VersionedDefinition {
  readonly wire: Wire;
  readonly layerCount: number;
  /** The matrix may not be the firmware's, so keys are reached by row and column only. */
  readonly isMatrixUncertain?: boolean;
  /** A service awaits it before each write, so that history stores what the write replaces. */
  readonly beforeWrite: (target: WriteTarget) => Promise<void>;
  readonly owedSaves: OwedSaves;
  /** A service that finds no way to do something says so here, which switches the feature off. */
  readonly lacks: Lacks;
  /** Told whenever a service has asked about the firmware's lock. */
  readonly onLock?: (state: LockState) => void;
}

// What a driver offers to features. Nothing here is particular to one family's bytes. Whoever calls a
// service holds the keyboard's lock, has checked the places, and checks what reads back. Where the
// firmware turns out to lack a request, a service takes another way, or fails with a reason from `lacks.ts`.
import type { Bytes, Control, ControlOf } from '../definitions/menus/types';
import type { LightingLimits } from '../definitions/menus/vial-rgb';
import type { LightAnimation } from '../formats/tabml';
import type { Actuation, ActuationTable, DksEntry, Mm } from '../layout/actuation';
import type { AnalogLimits } from '../layout/analog/limits';
import type { AnalogProfile } from '../layout/analog/profiles';
import type { KeyColors, Paint } from '../layout/device/key-colors';
import type { DeviceSettings } from '../layout/device/settings';
import type { Entries, EntryCounts, EntryKind } from '../layout/entries';
import type { KeyChange, KeyPosition, Turn } from '../layout/places';
import type { QmkSettingName } from '../layout/qmk-settings';
import type { SerialAdapter, SerialPortInfo } from '../link/serial-adapter';
import type { MacroRoom } from '../macros/buffer';
import type { Problem } from '../problem';
import type { LockService } from './lock';

/** A service that is absent is a feature that the keyboard lacks. */
export interface Services {
  readonly keymap: KeymapService;
  readonly encoders?: EncoderService;
  readonly layoutOptions?: LayoutOptionService;
  readonly macros?: MacroService;
  readonly values?: ValueService;
  readonly matrix?: MatrixService;
  readonly reset?: ResetService;
  /** A keyboard has at most one of these two. */
  readonly analog?: AnalogService;
  readonly analogProfiles?: AnalogProfileService;
  readonly transfers?: TransferService;
  readonly entries?: EntryService;
  readonly qmkSettings?: QmkSettingService;
  readonly deviceSettings?: DeviceSettingService;
  readonly keyColors?: KeyColorService;
  readonly lock?: LockService;
  readonly identity?: IdentityService;
  readonly defaultLayer?: DefaultLayerService;
}

/** Ways to tell a keyboard from another of its model. */
export interface IdentityService {
  /** Undefined where the firmware does not say. */
  readUptimeMs(): Promise<number | undefined>;
  /** Leaves the lights as they were, and stores nothing. False is the firmware's refusal. */
  blink?(): Promise<boolean>;
}

/** The layer that the keyboard types on, which a Mac/Windows switch chooses. */
export interface DefaultLayerService {
  /** The firmware tells of each change by itself, and need not be asked again. */
  readonly isAnnounced: boolean;
  read(): Promise<number | undefined>;
  onChanged(listener: (layer: number) => void): void;
}

export interface KeymapService {
  /** Whether one report carries many keys. */
  readonly hasBuffer: boolean;
  readKey(position: KeyPosition): Promise<number>;
  /** Row by row. */
  readLayer(layer: number): Promise<number[]>;
  /** Resolves to what the key holds afterwards. */
  writeKey(change: KeyChange): Promise<number>;
  /** Writes the keys that differ, in as few reports as it takes. Resolves to the layer, read back. */
  writeLayer(layer: number, from: readonly number[], to: readonly number[]): Promise<number[]>;
}

/** Undefined is firmware that was built without an encoder map. */
export interface EncoderService {
  read(turn: Turn): Promise<number | undefined>;
  /** Counter-clockwise, then clockwise, where one report carries both. */
  readBoth?(knob: Omit<Turn, 'clockwise'>): Promise<[number, number] | undefined>;
  /** Resolves to what the turn holds afterwards. */
  write(turn: Turn, keycode: number): Promise<number | undefined>;
}

/** All choices, packed as the definition says. */
export interface LayoutOptionService {
  read(): Promise<number>;
  /** Resolves to what the keyboard holds afterwards. */
  write(from: number, to: number): Promise<number>;
}

/** Tap dances, combos, key overrides and alternate repeat keys. */
export interface EntryService {
  readonly counts: EntryCounts;
  read<Kind extends EntryKind>(kind: Kind, index: number): Promise<Entries[Kind]>;
  /** Resolves to what the slot holds afterwards. */
  write<Kind extends EntryKind>(
    kind: Kind,
    index: number,
    entry: Entries[Kind],
  ): Promise<Entries[Kind]>;
}

export interface QmkSettingService {
  /** Those that the firmware has, which may be none. */
  list(): Promise<QmkSettingName[]>;
  read(name: QmkSettingName): Promise<number>;
  /** Resolves to what the keyboard holds afterwards. */
  write(name: QmkSettingName, value: number): Promise<number>;
}

/** Debounce, snap click, timeouts and report rate. */
export interface DeviceSettingService {
  /** Those that the firmware has, which may be none. */
  read(): Promise<DeviceSettings>;
  /** Writes and saves what differs, and resolves to what the keyboard then holds. */
  write(from: DeviceSettings, to: DeviceSettings): Promise<DeviceSettings>;
  /** Commits what an earlier connection wrote, and ended before it could commit. */
  commitOwed(): Promise<void>;
  /** The firmware says that it has changed these settings, or has been reset as a whole. */
  onChanged(listener: (what: 'settings' | 'everything') => void): void;
}

/** A write takes effect at once, resolves to what it reads back, and outlasts an unplug after `commit`. */
export interface KeyColorService {
  read(): Promise<KeyColors>;
  writeColors(paint: Paint): Promise<Paint>;
  writeAnimation(animation: number): Promise<number>;
  commit(): Promise<void>;
  commitOwed(): Promise<void>;
}

export interface MacroWriteOptions {
  readonly leavesMarked?: boolean;
  /**
   * These bytes lie just before the marker for as long as it is set, in place of what belongs there.
   * They come and go in the same reports as the marker.
   */
  readonly cover?: Uint8Array;
  /** Awaited after the marker is set, and before it is cleared. */
  readonly onMarker: (isMarked: boolean) => Promise<void>;
}

/** The buffer that holds all macros. Firmware plays none while it is marked as being written. */
export interface MacroService {
  readRoom(): Promise<MacroRoom>;
  readBytes(offsetBytes: number, sizeBytes: number): Promise<Uint8Array>;
  /** The start of the buffer, at least to the end of the last macro. */
  readUsedPart(room: MacroRoom): Promise<Uint8Array>;
  isMarked(room: MacroRoom): Promise<boolean>;
  /**
   * Turns `current` into `wanted` under the marker, so that a cut-off write types nothing. Both
   * start the buffer and stop short of the marker. Resolves to whether it all read back.
   */
  write(
    room: MacroRoom,
    current: Uint8Array,
    wanted: Uint8Array,
    options: MacroWriteOptions,
  ): Promise<boolean>;
  /**
   * Writes up to a report's worth of bytes behind the last macro, which changes no macro. Resolves
   * to whether they read back.
   */
  writeSpare(offsetBytes: number, bytes: Uint8Array): Promise<boolean>;
  /** Asks the firmware to empty all macros. Only a reading tells whether it has. */
  clear(): Promise<void>;
}

/** Lighting and the other values of a definition's menus. False is the firmware's refusal. */
export interface ValueService {
  /** Where the firmware, and not the definition, knows them. Undefined if it lacks that lighting. */
  readLimits?(): Promise<LightingLimits | undefined>;
  /** Without trailing zeros. Null is a value that the firmware does not handle. */
  read(control: Pick<Control, 'slot'>): Promise<Bytes | null>;
  /** It takes effect at once, and outlasts an unplug only after `commit`. */
  write(control: Control, bytes: Bytes): Promise<boolean>;
  commit(controls: readonly Control[]): Promise<boolean>;
  /** Commits what an earlier connection wrote, and ended before it could commit. */
  commitOwed(): Promise<void>;
  press(button: ControlOf<'button'>): Promise<boolean>;
  setClock(localSeconds: number): Promise<'set' | 'not-handled' | 'not-saved'>;
  /** The firmware says that it has changed values itself. */
  onChanged(listener: () => void): void;
}

/** How a firmware reports its switches: in pages of rows, in one report, or not at all. */
export type MatrixReporting = 'paged' | 'whole' | 'too-large' | 'none';

export interface MatrixService {
  readonly reporting: Exclude<MatrixReporting, 'none'>;
  /** The closed switches, as `row,col`. */
  read(): Promise<Set<string>>;
}

/** False is the firmware's refusal. A keyboard that obeys may go away before it has answered. */
export interface ResetService {
  /** Puts the factory's keys and encoders back, and on Vial its entries and settings too. */
  resetKeymap(): Promise<boolean>;
  /** Absent where no build of the family has it. */
  resetEeprom?(): Promise<boolean>;
  jumpToBootloader(): Promise<boolean>;
}

/** What all analog keys offer, however their values are stored. */
export interface AnalogSwitches {
  readonly limits: AnalogLimits;
  readTravel(row: number, col: number): Promise<Mm>;
  /** Absent where there is nothing to start. */
  startSelfCheck?(): Promise<void>;
  hasPassedSelfCheck(): Promise<boolean>;
}

/** Analog keys with one set of values. */
export interface AnalogService extends AnalogSwitches {
  /** Undefined where the firmware lacks it after all. */
  readAll(): Promise<Actuation | undefined>;
  readApEnabled(): Promise<boolean>;
  /** The records of `known`, with those of `keys` (ascending) read anew. */
  readRecords(
    table: ActuationTable,
    keys: readonly number[],
    known: Actuation,
  ): Promise<Actuation[ActuationTable]>;
  readDks(capacity: number): Promise<DksEntry[]>;
  /** Writes what differs, and resolves to what the keyboard then holds. */
  write(from: Actuation, to: Actuation): Promise<Actuation>;
}

/** Analog keys with several sets of values. All of it fails on firmware of an unknown kind. */
export interface AnalogProfileService extends AnalogSwitches {
  readActive(): Promise<number>;
  /** Resolves to the profile that is active afterwards. */
  select(profile: number): Promise<number>;
  readProfile(profile: number): Promise<AnalogProfile>;
  /** `known`, with its global values and these keys read anew. */
  readKeys(profile: number, keys: readonly number[], known: AnalogProfile): Promise<AnalogProfile>;
  /** Writes and saves what differs, and resolves to what the keyboard then holds. */
  write(profile: number, from: AnalogProfile, to: AnalogProfile): Promise<AnalogProfile>;
  /** Does what a write has left undone, in this connection or an earlier one. */
  finishOwed(): Promise<void>;
}

export type TransferContent =
  | { readonly kind: 'lights'; readonly animation: LightAnimation }
  | { readonly kind: 'screen'; readonly bytes: Uint8Array };

/** A transfer as the one who sends it sees it. */
export interface Sending {
  readonly canceled: AbortSignal;
  sent(bytes: number): void;
  note(details: { readonly totalBytes?: number; readonly queryReply?: string }): void;
}

/** A serial port, which is opened for one transfer only, so that other programs can have it too. */
export interface SerialRoute {
  readonly adapter: SerialAdapter;
  readonly info: SerialPortInfo;
  /** How long a write or a reply may take. */
  readonly deadlineMs: number;
  logError(problem: Problem): void;
}

/** Sending resolves to whether all was sent, which it is unless it was canceled. */
export interface TransferService {
  /**
   * Over HID when there is no `route`. However it fails, the keyboard is told to stop waiting for
   * the rest. `setCancelPending` hears whether that could not reach it.
   */
  send(
    content: TransferContent,
    job: Sending,
    route: SerialRoute | undefined,
    setCancelPending: (isPending: boolean) => void,
  ): Promise<boolean>;
  cancel(): Promise<void>;
  flash(uf2: Uint8Array, job: Sending, route: SerialRoute): Promise<boolean>;
  /** None where the firmware lists none. */
  readPartVersions(): Promise<{ name: string; version: number }[]>;
}

// All that a feature sees of the hub. These types name each other, and so share a file.
import type * as z from 'zod/mini';
import type { AccessClass } from '../contract/access';
import type { Caller } from '../contract/caller';
import type { Patch } from '../contract/patch';
import type { ReadFirmware } from '../contract/site';
import type {
  FeatureStates,
  KeyboardIdentity,
  KeyboardLabel,
  ReadyKeyboard,
} from '../contract/state';
import type { Definition } from '../definitions/types';
import type { Families, WriteTarget } from '../firmware/driver';
import type { Services } from '../firmware/services';
import type { DeviceConfig } from '../formats/device-config';
import type { SaveFormat } from '../formats/layout-file/schema';
import type { Change } from '../layout/change';
import type { Layout } from '../layout/layout';
import type { PartName } from '../layout/places';
import type { Saved } from '../layout/to-file';
import type { HidAdapter } from '../link/adapter';
import type { HidDeviceInfo } from '../link/device-info';
import type { LinkTiming } from '../link/link';
import type { Problem } from '../problem';
import type { CommandLog } from './command-log';
import type { Edit } from './edit';
import type { ErrorLog } from './error-log';
import type { DefinitionLibrary } from './library';
import type { StateTree } from './state-tree';
import type { Store } from './store';

export interface Feature {
  readonly commands: Readonly<Record<string, Command>>;
  /** What the keyboard stores for this feature, so that files and history hold it. */
  readonly part?: StoredPart;
  /** Reads what must be there before the first key can be edited. Every report here is waited for. */
  open?(keyboard: Keyboard): Promise<void>;
  /** Reads the rest while the keyboard is in use: in the background, or with a brief lock. */
  load?(keyboard: Keyboard): Promise<void>;
  /** Runs under the lock before a connection is closed on purpose. It must not fail. */
  close?(keyboard: Keyboard): Promise<void>;
  /** Finishes what needs no keyboard, before the hub stops. It must not fail. */
  stop?(hub: HubContext): Promise<void>;
}

/** Moves one part of a layout from and to a keyboard. Whoever reads or writes holds the lock. */
export interface StoredPart<Name extends PartName = PartName, Value = NonNullable<Layout[Name]>> {
  readonly name: Name;
  /** The member of the keyboard's state that changes whenever `known` does. */
  readonly shownAs: keyof FeatureStates;
  /** What the hub last saw. It sends no report. */
  known(keyboard: Keyboard): Value | undefined;
  /** From the keyboard itself; undefined when the firmware cannot report it. */
  read(keyboard: Keyboard): Promise<Value | undefined>;
  /** Reads the places of these changes anew, where that costs less than `read`. */
  readPlaces?(keyboard: Keyboard, changes: readonly Change[]): Promise<void>;
  /** Writes what differs, and reads it back. `warn` is for what is not worth failing a load. */
  write(keyboard: Keyboard, from: Value, to: Value, warn: (note: Problem) => void): Promise<void>;
}

export interface Command<Input = unknown, Output = unknown> {
  readonly summary: string;
  readonly access: AccessClass;
  readonly isWrite: boolean;
  readonly input: z.ZodMiniType<unknown, Input>;
  /** Takes what `input` has parsed. */
  run(input: unknown, hub: HubContext, caller: Caller): Promise<Output>;
}

export interface HubContext {
  readonly state: StateTree;
  readonly errors: ErrorLog;
  readonly commandLog: CommandLog;
  readonly store: Store;
  readonly library: DefinitionLibrary;
  readonly devices: Devices;
  readonly configs: readonly DeviceConfig[];
  readonly features: readonly Feature[];
  readonly families: Families;
  readonly readFirmware?: ReadFirmware;
  readonly timing: LinkTiming;
  /** A hub for this adapter alone, with the same features, no client, and a store in memory. */
  scratchHub(adapter: HidAdapter): ScratchHub;
}

export interface ScratchHub extends HubContext {
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** The keyboards that are plugged in. */
export interface Devices {
  all(): Device[];
  find(id: string): Device | undefined;
  /** As `find`, but fails with `no-keyboard`. */
  get(id: string): Device;
  adapters(): HidAdapter[];
  addAdapter(adapter: HidAdapter): Promise<void>;
  scan(): Promise<void>;
  /** Scans now and twice more. */
  rescan(): void;
}

/** Work that may take minutes, such as a flash. Commands are refused instead of waiting for it. */
export interface LongJob {
  /** What those commands are told. */
  readonly refusal: Problem;
  /** Without the keyboard's lock it keeps out only writes. */
  readonly holdsLock: boolean;
}

/** A keyboard that is plugged in. It keeps connecting until it is unplugged. */
export interface Device {
  readonly adapter: HidAdapter;
  readonly info: HidDeviceInfo;
  readonly identity: KeyboardIdentity;
  /** Whether a long job has the keyboard's lock, so that no call should wait for it. */
  readonly isHeld: boolean;
  readonly hasJob: boolean;
  /** It stays through reconnects, until it is set again. */
  setLabel(label: KeyboardLabel | undefined): void;
  connected(): Keyboard | undefined;
  /** The live connection; without one, the error says why. */
  keyboard(): Keyboard;
  /** The live connection, if a command of this class may use it now. */
  keyboardFor(access: AccessClass): Keyboard;
  assertNoJob(): void;
  /** Runs `work` as this device's long job. The caller sees to it that there is one at a time. */
  occupy<Result>(job: LongJob, work: () => Promise<Result>): Promise<Result>;
  /** Connects anew, after the operation under way. During a long job it only plans that. */
  restart(): Promise<void>;
  /** The lines of a keyboard report. It only reads, and needs no working connection. */
  report(): Promise<string[]>;
  logError(problem: Problem): void;
}

/** Sees all that is done to a keyboard. Both run under its lock. */
export interface Observer {
  beforeWrite(target: WriteTarget): Promise<void>;
  /** Runs before the operation's caller is told. It must not fail. */
  afterOperation(hasFailed: boolean): Promise<unknown>;
}

/** The value of a state that is `Loaded`. */
export type LoadedValue<Name extends keyof FeatureStates> =
  Extract<FeatureStates[Name], { status: 'ready' }> extends { value: infer Value } ? Value : never;

/**
 * One connection to a keyboard. A replug or a reconnect makes a new one, so nothing that was read
 * can outlive the link that it was read over.
 */
export interface Keyboard {
  readonly hub: HubContext;
  readonly services: Services;
  readonly state: ReadyKeyboard;
  readonly definition: Definition;
  /** Aborts when the connection is over. */
  readonly ended: AbortSignal;
  observer?: Observer;
  /** Where this is an opened file: the file with its edits, to be saved in place of a reading. */
  openedFile?: (
    format: SaveFormat,
    hasMacros: boolean,
  ) => Saved & {
    /** Adds to a saved text what the file had beside its layout. */
    withExtras(text: string): string;
  };

  /** Runs a whole operation with nothing else in between. Not re-entrant. */
  exclusive<Result>(operation: () => Promise<Result>): Promise<Result>;
  /**
   * Reads without the lock: each report takes its own turn, so an edit waits for one at most.
   * `take` then runs under the lock. It must drop the reading if an operation has read the same
   * meanwhile, as each does before it writes.
   */
  readInBackground<Value>(
    read: (services: Services) => Promise<Value>,
    take: (reading: Promise<Value>) => Promise<unknown>,
  ): Promise<void>;
  assertAllows(access: AccessClass): void;

  /** Commands call this once their change is on the keyboard; `undo` and `redo` do not. */
  recordEdit(edit: Edit): void;
  onEdit(listener: (edit: Edit) => void): void;

  publish<Name extends keyof ReadyKeyboard>(name: Name, value: ReadyKeyboard[Name]): void;
  /** Changes part of this keyboard's state; paths start at the keyboard. */
  patch(...patches: readonly Patch[]): void;
  /**
   * Publishes what `read` finds; undefined means that the firmware lacks the feature.
   * A failure spoils only this feature's part, unless it ended the connection.
   */
  publishRead<Name extends keyof FeatureStates>(
    name: Name,
    read: () => Promise<LoadedValue<Name> | undefined>,
  ): Promise<void>;
  logError(problem: Problem): void;
}

import type { DefinitionVersion, Layouts, VersionedDefinition } from '../definitions/types';
import type { Capabilities } from '../firmware/capabilities';
import type { LockState } from '../firmware/lock';
import type { DeviceConfig } from '../formats/device-config';
import type { Numbering } from '../keycodes';
import type { VialModel } from '../layout/board';
import type { Problem } from '../problem';
import type { UsbIds } from '../usb-id';
import type { AccessClass } from './access';

/** A feature's data. While it is absent from the state, it is still being read. */
export type Loaded<Value> =
  | { readonly status: 'ready'; readonly value: Value }
  | { readonly status: 'unsupported' }
  | { readonly status: 'failed'; readonly problem: Problem };

/** Each feature adds its part of a keyboard's state here, with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface FeatureStates {}

export const DEFINITION_ORIGINS = ['virtual', 'draft', 'catalog', 'maker'] as const;
export type DefinitionOrigin = (typeof DEFINITION_ORIGINS)[number];

/** What a definition that was made from QMK's data stands for. */
export interface QmkOrigin {
  readonly folder: string;
  readonly layout: string;
  /** The USB product name of the keyboard that it was chosen for. */
  readonly productName: string;
  /** QMK has other keyboards with the same USB ids. */
  readonly areIdsShared: boolean;
}

export interface ResolvedDefinition extends VersionedDefinition {
  /** Or `keyboard`, for one that the firmware itself has sent, or `qmk`. */
  readonly origin: DefinitionOrigin | 'keyboard' | 'qmk';
  readonly qmk?: QmkOrigin;
  /** The version of its file, where it has been given the features of the firmware's own. */
  readonly sourceVersion?: DefinitionVersion;
  /** Which draft, where the ids have several. */
  readonly slot?: string;
  /** The file that a draft came from. */
  readonly fileName?: string;
  /** Who published it, when the origin is `maker`. */
  readonly maker?: string;
}

/** What tells a keyboard from its twins. */
export interface KeyboardLabel {
  /** Stands for this very keyboard across replugs and restarts, once it has a name or a twin. */
  readonly key?: string;
  /** The user's own. */
  readonly name?: string;
}

export interface KeyboardIdentity extends UsbIds {
  /** Unique among the keyboards that are plugged in, and the same after a replug. */
  readonly id: string;
  /** The definition's name, or else the USB product name. */
  readonly name: string;
  /** Only a real one: without it, just the model is known. */
  readonly serialNumber?: string;
  readonly isVirtual: boolean;
  /** Absent until the hub has seen which keyboard this is, and for files and in a kiosk. */
  readonly label?: KeyboardLabel;
}

export type PendingStatus =
  | 'connecting'
  | 'needs-definition'
  | 'no-permission'
  | 'busy'
  | 'not-answering'
  | 'unlocking'
  | 'unsupported'
  | 'failed';

export interface PendingKeyboard extends KeyboardIdentity {
  readonly status: PendingStatus;
  readonly protocol?: number;
  readonly problem?: Problem;
  /** While it is `unlocking`: the keys to hold, and the picture that they are in. */
  readonly lock?: LockState;
  readonly layouts?: Layouts;
}

export interface ReadyKeyboard extends KeyboardIdentity, Partial<FeatureStates> {
  readonly status: 'ready';
  /** What history calls its model: for VIA, the USB ids as in `3434:0101`; for Vial, `vial:` and the uid. */
  readonly model: string;
  readonly protocol: number;
  readonly firmwareVersion?: number;
  readonly vial?: VialModel;
  readonly numbering: Numbering;
  readonly layerCount: number;
  readonly capabilities: Capabilities;
  /** As last seen. Where the firmware may have a lock, it is absent only until it is first read. */
  readonly lock?: LockState;
  readonly definition: ResolvedDefinition;
  readonly config?: DeviceConfig;
  /** Set for a protocol newer than ours, until the user insists. */
  readonly isReadOnly: boolean;
  readonly notices: readonly Problem[];
  /** Whether every feature has read its data. */
  readonly isLoaded: boolean;
}

export type KeyboardState = PendingKeyboard | ReadyKeyboard;

export interface AppError {
  /** ISO 8601. */
  readonly timestamp: string;
  readonly problem: Problem;
  readonly device?: UsbIds & { readonly productName: string; readonly protocol?: number };
}

/** Something that befell the stored data, such as a damaged database that was restored. */
export interface StoreNews {
  readonly id: string;
  readonly problem: Problem;
}

export interface HubState {
  readonly version: string;
  readonly allows: readonly AccessClass[];
  readonly keyboards: Readonly<Record<string, KeyboardState>>;
  readonly errors: readonly AppError[];
  /** It stays until a user dismisses it. */
  readonly storeNews?: readonly StoreNews[];
}

import type { VersionedDefinition } from '../definitions/types';
import type { DeviceConfig } from '../formats/device-config';

/** One frame of a display. */
export interface Shown {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
  /** Until the next frame; absent for a still picture. */
  readonly holdMs?: number;
}

/** What one would see on a real keyboard, or get from its maker. */
export interface Simulated {
  /** Undefined until the display has received something. */
  show(display: 'lights' | 'screen', frame: number): Shown | undefined;
  bundledFirmware?(): Promise<Uint8Array>;
}

export interface HidDeviceInfo {
  /** Unique within its adapter while the device is plugged in. */
  readonly path: string;
  readonly vendorId: number;
  readonly productId: number;
  readonly productName: string;
  readonly serialNumber?: string;
  /** What a virtual keyboard brings along. */
  readonly virtual?: VersionedDefinition & { readonly config?: DeviceConfig };
  readonly simulated?: Simulated;
  /** Stands in for the fingers that a virtual keyboard's unlock needs. */
  readonly holdUnlockKeys?: () => void;
}

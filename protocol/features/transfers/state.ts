import type { Problem } from '../../problem';
import type { TransferKind } from './kinds';

export interface TransferDetails {
  /** Counts up within a hub. */
  readonly id: number;
  readonly kind: TransferKind;
  /** The name of the keyboard, or of the boot device's port. */
  readonly name: string;
  readonly sentBytes: number;
  readonly totalBytes: number;
  /** Absent during the first second. */
  readonly bytesPerSecond?: number;
  /** The snapshot from before a flash. */
  readonly snapshotId?: string;
  /** What a boot device answered to the firmware query, in hex; empty when it did not. */
  readonly queryReply?: string;
}

export type TransferEnd =
  | { readonly status: 'completed' | 'canceled' }
  | { readonly status: 'failed'; readonly problem: Problem };

export type Transfer = TransferDetails & ({ readonly status: 'saving' } | TransferEnd);

declare module '../../contract/state' {
  interface HubState {
    /**
     * The latest job of each keyboard, by its id. Jobs are kept outside the keyboard's state, since
     * a flash or an unplug removes that.
     */
    readonly transfers?: Readonly<Record<string, Transfer>>;
  }
}

// Some firmware keeps macros, the switch matrix and the bootloader behind a lock that only someone at
// the keyboard can open, by holding some keys. Its services fail with `keyboard-locked` before they
// send what a locked keyboard would drop or alter.
import type { Layout } from '../layout/layout';

export interface UnlockKey {
  readonly row: number;
  readonly col: number;
}

export interface LockState {
  /** `none` is firmware that was built without its lock. */
  readonly status: 'none' | 'locked' | 'unlocking' | 'unlocked';
  /** The keys to hold. */
  readonly keys: readonly UnlockKey[];
  /** From 0 to 1, while it is being unlocked. */
  readonly progress?: number;
}

export interface LockService {
  /** Asks the keyboard. It fails with `keyboard-unlocking` while an unlock is under way. */
  read(): Promise<LockState>;
  /** Whether a locked keyboard could spoil a part of going from one layout to the other. */
  guards(from: Layout, to: Layout): boolean;
  /** Only an unplug stops what this starts. Undefined where there is nothing to unlock. */
  start(): Promise<Unlocking | undefined>;
  /** Resolves to the state afterwards. */
  lock(): Promise<LockState>;
  /** Hears another program lock the keyboard, or start to unlock it. */
  onTouched(listener: () => void): void;
}

/** An unlock that is under way. Until it is over, the keyboard types nothing and no service works. */
export interface Unlocking {
  readonly keys: readonly UnlockKey[];
  /** The pause between polls. Two polls that come much closer together undo all progress. */
  readonly pollMs: number;
  /** Takes the unlock a step further. Resolves to its progress, and to undefined once it is over. */
  poll(): Promise<number | undefined>;
  /** Tells without a step. */
  isOver(): Promise<boolean>;
  /** Hears the progress that another program's polls make. */
  onOtherPoll(listener: (progress: number) => void): void;
}

import * as z from 'zod/mini';
import { layoutFile } from '../../../formats/layout-file/schema';
import { PART_NAMES } from '../../../layout/places';

const SNAPSHOT_REASONS = [
  'connect',
  'edit',
  'load',
  'loaded',
  'reset',
  'flash',
  'manual',
  'factory',
] as const;
export type SnapshotReason = (typeof SNAPSHOT_REASONS)[number];

/** Whether Keywright was about to reset or flash the keyboard. */
export const isBeforeErasing = (reason: SnapshotReason): boolean =>
  reason === 'reset' || reason === 'flash';

/** Keys are always read, but the number of their layers may not be. Names are not the keyboard's to report. */
const UNREAD_PARTS = [
  'layers',
  ...PART_NAMES.filter((name) => name !== 'keys' && name !== 'names'),
] as const;
export type UnreadPart = (typeof UNREAD_PARTS)[number];

const MAX_NAME_LENGTH = 200;

export const snapshotName = z.string().check(z.maxLength(MAX_NAME_LENGTH));
export const snapshotId = z.string().check(z.regex(/^[0-9a-f]{10}$/));
/** A model as its driver names it: for VIA, the USB ids as in `3434:0101`. */
export const modelIds = z.string().check(z.regex(/^[0-9a-z]{1,32}:[0-9a-z]{1,32}$/));
export const serialNumber = z.string().check(z.maxLength(300));
export const time = z.iso.datetime({ precision: 3 });

const details = z.object({
  /** Without one, it gets a new one. */
  id: z.optional(snapshotId),
  /** What the clock said, right or wrong. */
  takenAt: time,
  /** Its place in history, where the clock would have put it before an earlier snapshot. */
  sortedAt: z.optional(time),
  reason: z.enum(SNAPSHOT_REASONS),
  name: z.optional(snapshotName),
  /** Without one, it is the file's Vial uid or USB ids. */
  model: z.optional(modelIds),
  /** Absent when only the model is known. */
  serialNumber: z.optional(serialNumber),
  /** Marks the last layout before a reflash, a reset or the like. */
  isKept: z.boolean(),
  /** It holds changes that a switch of profiles replaced: the profile's name, or empty for none. */
  unsavedIn: z.optional(snapshotName),
  /** What the keyboard did not report. If the file has it all the same, it is from an earlier snapshot. */
  unread: z.optional(z.array(z.enum(UNREAD_PARTS))),
});

export const newSnapshot = z.object({ entry: details, file: layoutFile });

export type NewSnapshot = z.output<typeof newSnapshot>;

/** A line of the history. It says nothing of what the keys do. */
export interface SnapshotEntry extends z.output<typeof details> {
  readonly id: string;
  readonly model: string;
  readonly keyboardName: string;
  readonly hasMacros: boolean;
}

export interface Snapshot extends NewSnapshot {
  readonly entry: SnapshotEntry;
}

/** History is in the order of these. */
export const sortTime = ({ sortedAt, takenAt }: NewSnapshot['entry']): string =>
  sortedAt ?? takenAt;

/** Without a serial number on both sides, two keyboards of one model cannot be told apart. */
export const mayBeSameKeyboard = (one?: string, other?: string): boolean =>
  !one || !other || one === other;

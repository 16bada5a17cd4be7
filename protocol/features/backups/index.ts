/** For features that hold a keyboard's lock and are about to change much of it. */
export { assertSafeToErase, force, snapshotBeforeErasing } from './history/guard';
export { noticeChanges } from './history/recorder';
export type { SnapshotEntry, SnapshotReason } from './history/snapshot';
export { type Editable, writeWhole } from './whole-edit';

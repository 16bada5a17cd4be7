/** What other features use of backups. They hold the keyboard's lock. */
export { assertSafeToErase, force, snapshotBeforeErasing, withholdsMacros } from './history/guard';
export { setPrivate } from './history/macro-commands';
export { noticeChanges, readCurrent } from './history/recorder';
export type { SnapshotEntry, SnapshotReason } from './history/snapshot';
export { type Editable, writeWhole } from './whole-edit';

/** For features that hold a keyboard's lock and are about to reset or flash it. */
export { noticeChanges, takeSnapshot } from './history/recorder';
export type { SnapshotEntry, SnapshotReason } from './history/snapshot';

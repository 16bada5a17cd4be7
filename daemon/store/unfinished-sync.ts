import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '../files';

/** After this long, what a broken sync fetched is itself worth fetching again. */
const RESUME_WITHIN_MS = 2 * 24 * 3_600_000;

export interface SyncMark {
  /** When the sync began that this one goes on from. */
  readonly resumeFrom?: number;
  finish(): void;
}

/** Leaves an empty file in the data folder until a sync has finished. Its time is the sync's start. */
export function markSync(dataDir: string): SyncMark {
  const path = join(dataDir, 'unfinished-sync');
  const finish = (): void => rmSync(path, { force: true });
  const startedAt = Math.floor(statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  const ageMs = Date.now() - startedAt;
  if (ageMs >= 0 && ageMs < RESUME_WITHIN_MS) return { resumeFrom: startedAt, finish };
  replaceFile(path, '');
  return { finish };
}

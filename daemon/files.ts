import { createReadStream, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { parseJsonFile } from '../protocol/formats/json';
import { decodeText, MAX_FILE_BYTES } from '../protocol/formats/text';
import { messageOf } from '../protocol/problem';
import { readCapped } from './read-capped';
import { renameOver } from './rename-over';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  EISDIR: 'it is a folder',
  EEXIST: 'a file is in the way',
  ENOTDIR: 'a file is in the way',
  ELOOP: 'it leads through too many symbolic links',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  SQLITE_CANTOPEN: 'its folder is missing, read-only or full',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** `action` completes "Cannot …": `read q1.json`. */
export function fileError(action: string, cause: unknown): Error {
  const reason = REASONS[errorCode(cause) ?? ''] ?? messageOf(cause);
  return new Error(`Cannot ${action}: ${reason}.`, { cause });
}

/** Reads a file that the user named, unless it is past the size limit. */
export async function readInputFile(path: string, maxBytes = MAX_FILE_BYTES): Promise<Buffer> {
  const assertWithin = (sizeBytes: number): void => {
    if (sizeBytes > maxBytes) throw new Error(`it is over the ${maxBytes / 2 ** 20} MB limit`);
  };
  try {
    assertWithin((await stat(path)).size);
    // A pipe has no size, and may have no end.
    const bytes = await readCapped(createReadStream(path), maxBytes);
    assertWithin(bytes.length);
    return bytes;
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
}

export async function readJsonFile(path: string): Promise<unknown> {
  return parseJsonFile(path, decodeText(path, await readInputFile(path)));
}

/** Readers see the old content or the new, never a part. Only the owner may read the file. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    rmSync(temporary, { force: true });
    writeFileSync(temporary, content, { mode: 0o600, flag: 'wx' });
    renameOver(temporary, path);
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary);
    throw fileError(`write ${path}`, error);
  }
}

/**
 * Identifies a file by device and inode, so that a replacement with the same name can be told
 * apart. It is undefined if the file is missing.
 */
export function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

export function makePrivateFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw fileError(`create the folder ${path}`, error);
  }
}

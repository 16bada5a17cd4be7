import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { KeywrightError } from '../problem';
import { formatProblems } from './problems';

/** The largest definition or layout file that is read. */
export const MAX_FILE_BYTES = 2 * 1024 * 1024;

/** How ZIP, gzip, RAR and 7z files start. */
const ARCHIVE_SIGNATURES = ['PK\x03\x04', '\x1f\x8b', 'Rar!', '7z\xbc\xaf'];

/** Reads UTF-8, or UTF-16 with a byte order mark. Other bytes are refused, never guessed at. */
export function decodeText(fileName: string, bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notText(fileName, bytes);
  }
  // Zero bytes are valid UTF-8, but only binary files and UTF-16 without its mark have them.
  if (text.includes('\0')) throw notText(fileName, bytes);
  return text;
}

function notText(file: string, bytes: Uint8Array): KeywrightError {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const isArchive = ARCHIVE_SIGNATURES.some((signature) => start.startsWith(signature));
  return formatProblems.error(isArchive ? 'file-is-archive' : 'file-not-utf8', { file });
}

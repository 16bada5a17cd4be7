import { formatProblems } from '../../protocol/formats/problems';
import { decodeText, MAX_FILE_BYTES } from '../../protocol/formats/text';
import { fileProblems } from './problems';

/** The text of a definition or layout file. */
export async function readTextFile(file: File): Promise<string> {
  return decodeText(file.name, await readFileBytes(file, MAX_FILE_BYTES));
}

export async function readFileBytes(file: File, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes) {
    const params = { file: file.name, limitMb: Math.floor(maxBytes / 2 ** 20) };
    throw formatProblems.error('file-too-large', params);
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    throw fileProblems.error(isCancelled ? 'read-cancelled' : 'read-failed', {}, error);
  }
}

import { formatProblems } from '../../protocol/formats/problems';
import { decodeText, MAX_FILE_BYTES } from '../../protocol/formats/text';
import { fileProblems } from './problems';

/** A definition or layout file's text, in whatever encoding it was saved. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) {
    const params = { file: file.name, limitMb: MAX_FILE_BYTES / 2 ** 20 };
    throw formatProblems.error('file-too-large', params);
  }
  try {
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    throw fileProblems.error(isCancelled ? 'read-cancelled' : 'read-failed', {}, error);
  }
}

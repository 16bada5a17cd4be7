import { basename } from 'node:path';
import { decodeText } from '../../protocol/formats/text';
import { readInputFile } from '../files';

/** The layout that an argument of `load`, `show`, `diff` or `convert` names. */
export async function readLayoutInput(file: string): Promise<{ fileName: string; text: string }> {
  return { fileName: basename(file), text: decodeText(file, await readInputFile(file)) };
}

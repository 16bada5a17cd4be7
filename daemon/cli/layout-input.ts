import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { isLinkOrAddress } from '../../protocol/formats/share/address';
import { decodeText } from '../../protocol/formats/text';
import { readInputFile } from '../files';

/** The layout that an argument of `load`, `show`, `diff` or `convert` names, or holds as a link. */
export async function readLayoutInput(file: string): Promise<{ fileName: string; text: string }> {
  if (isLinkOrAddress(file) && !existsSync(file)) return { fileName: 'Shared link', text: file };
  return { fileName: basename(file), text: decodeText(file, await readInputFile(file)) };
}

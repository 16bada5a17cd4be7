import { createHash } from 'node:crypto';
import { readDefinition } from '../../protocol/definitions/check';
import type { Definition } from '../../protocol/definitions/types';
import { downloadIfThere, type DownloadOptions } from '../download/download';
import { addressOf } from '../hosts';
import { storeProblems } from '../store/problems';
import type { ListedFile } from './listed-files';

/** Downloads a maker's file, and takes only the very bytes that the index lists. */
export async function fetchMakerFile(
  makersUrl: string,
  { maker, paths, sha256 }: ListedFile,
  options?: DownloadOptions,
): Promise<Definition> {
  const urls = paths.map((path) => addressOf(makersUrl, path));
  for (const url of urls) {
    const bytes = await downloadIfThere(url, options);
    if (!bytes) continue;
    if (createHash('sha256').update(bytes).digest('hex') !== sha256) {
      throw storeProblems.error('maker-wrong-file', { maker, url });
    }
    return readDefinition(url, bytes).definition;
  }
  throw storeProblems.error('maker-file-gone', { maker, url: urls[0] ?? makersUrl });
}

import { catalogFiles } from '../../daemon/store/catalog-files';
import { readDefinition } from '../../protocol/definitions/check';
import type { VersionedDefinition } from '../../protocol/definitions/types';
import type { MockUpstream } from './mock-upstream';
import { sharedPath } from './shared-data';

/** The makers' real files, by the path that their host serves each at. */
export async function readMakerFiles(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for await (const { name, bytes } of catalogFiles(sharedPath('vendors/definitions.tar.gz'))) {
    files.set(encodeURI(`/${name}`), Buffer.from(bytes).toString());
  }
  return files;
}

export function serveFiles(host: MockUpstream, files: ReadonlyMap<string, string>): void {
  for (const [path, text] of files) host.answers.set(path, text);
}

/** The path and the definition of the file with this name. */
export function makerFile(
  files: ReadonlyMap<string, string>,
  name: string,
): VersionedDefinition & { readonly path: string } {
  const [path, text] = [...files].find(([path]) => path.endsWith(encodeURI(`/${name}`)))!;
  const { version, definition } = readDefinition(path, text);
  return { path, version, definition };
}

import { readdir, readFile } from 'node:fs/promises';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { themeModeOf } from '../../../protocol/contract/theme-cookie';
import { PACKAGE_ROOT } from '../package';
import { manualPage, pageNameOf } from './page';

const ROOT = fileURLToPath(PACKAGE_ROOT);
const DOCS = join(ROOT, 'docs');
const BESIDE_DOCS = ['CHANGELOG.md', 'CONTRIBUTING.md'];
const NOT_FOUND = '# There is no such page\n\nSee the [contents](README.md) of the manual.';

interface ManualFile {
  readonly status: number;
  readonly type: string;
  readonly body: string | Buffer;
}

/** Each file by its address below the manual's. An address is only looked up, never opened. */
async function listFiles(): Promise<Map<string, string>> {
  const entries = await readdir(DOCS, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(
    [...paths, ...BESIDE_DOCS.map((name) => join(ROOT, name))].map((path) => [
      pageNameOf(relative(DOCS, path).replaceAll(sep, '/')),
      path,
    ]),
  );
}

export async function readManual(name: string, cookies = ''): Promise<ManualFile> {
  const path = (await listFiles()).get(name);
  if (path && extname(path) !== '.md') {
    const type = extname(path) === '.png' ? 'image/png' : 'text/plain; charset=utf-8';
    return { status: 200, type, body: await readFile(path) };
  }
  const body = manualPage({
    name,
    markdown: path ? await readFile(path, 'utf8') : NOT_FOUND,
    contents: await readFile(join(DOCS, 'README.md'), 'utf8'),
    themeMode: themeModeOf(cookies),
  });
  return { status: path ? 200 : 404, type: 'text/html; charset=utf-8', body };
}

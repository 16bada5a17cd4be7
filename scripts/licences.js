// The build holds other people's code, whose licences ask that their notices go with it.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { ROOT } from './project.js';

const FOLDER = join(ROOT, 'build', 'licences');
const PACKAGE_FOLDER = /^\0?(.*node_modules\/(@[^/]+\/)?[^/]+)\//;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)\b/i;
/** The picture decoders keep the notice of their compiled code apart. */
const CODEC_NOTICE = 'codec/LICENSE.codec.md';

function noticeOf(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  if (existsSync(join(folder, CODEC_NOTICE))) texts.push(read(CODEC_NOTICE));
  const kind = license ?? (texts.length > 0 ? 'see below' : 'unknown');
  const credit = author ? [`By ${author.name ?? author}.`] : [];
  return [`=== ${name} ${version} (${kind}) ===`, ...(texts.length > 0 ? texts : credit)];
}

/** Writes `build/licences/<part>.txt` for the packages that these source files belong to. */
export function writeLicences(part, sourceFiles) {
  const folders = sourceFiles.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[1] ?? []);
  const notices = [...new Set(folders)].sort().flatMap((path) => noticeOf(resolve(ROOT, path)));
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, `${part}.txt`), `${notices.join('\n\n')}\n`);
}

/** A Vite plugin that does so for the page, the server's half of it, and each worker. */
export function licences() {
  let config;
  return {
    name: 'keywright-licences',
    apply: 'build',
    configResolved: (resolved) => void (config = resolved),
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const worker = config.isWorker && basename(chunks.find(({ isEntry }) => isEntry).name);
      const files = chunks.flatMap(({ moduleIds }) => moduleIds);
      writeLicences(worker || (config.build.ssr ? 'server' : 'page'), files);
    },
  };
}

import { build } from 'esbuild';
import { chmod, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { writeLicences } from './licences.js';

const root = resolve(import.meta.dirname, '..');
const outdir = join(root, 'build', 'daemon');

// Bundled CommonJS packages use `require` and `__filename`, which an ES module lacks.
const REQUIRE =
  "import { createRequire as __createRequire } from 'node:module';" +
  'const require = __createRequire(import.meta.url);';

/** Splitting keeps the web server out of one-shot commands. Native modules cannot be bundled. */
export async function buildDaemon() {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: { keywright: 'daemon/cli/main.ts' },
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: [
      ...['better-sqlite3', 'node-hid', 'serialport'],
      // Fastify requires these on first use. Bundled, they would be parsed at every start.
      ...['@fastify/ajv-compiler', '@fastify/fast-json-stringify-compiler', 'light-my-request'],
    ],
    loader: { '.wasm': 'binary' },
    minifyWhitespace: true,
    minifySyntax: true,
    define: { 'process.env.NODE_ENV': '"production"', __filename: 'import.meta.filename' },
    banner: { js: REQUIRE },
    metafile: true,
    logLevel: 'warning',
  });
  await chmod(join(outdir, 'keywright.js'), 0o755);
  writeLicences('daemon', Object.keys(metafile.inputs));

  const built = new Set(Object.keys(metafile.outputs).map((path) => resolve(root, path)));
  for (const name of await readdir(outdir)) {
    if (!built.has(join(outdir, name))) await rm(join(outdir, name), { force: true });
  }
}

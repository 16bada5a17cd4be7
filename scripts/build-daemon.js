import { build } from 'esbuild';
import { chmod, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { rollup } from 'rollup';
import { chunksOf } from './chunks.js';
import { writeLicences } from './licences.js';

const root = resolve(import.meta.dirname, '..');
const outdir = join(root, 'build', 'daemon');

// Bundled CommonJS packages use `require` and `__filename`, which an ES module lacks.
const REQUIRE =
  "import { createRequire as __createRequire } from 'node:module';" +
  'const require = __createRequire(import.meta.url);';

/** Joins the many small files that esbuild makes, and gives the names of those that are written. */
async function writeJoined(files) {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const input = join(outdir, 'keywright.js');
  const bundle = await rollup({
    input,
    external: (id) => !texts.has(resolve(outdir, id)),
    treeshake: false,
    onwarn: (warning, warn) => warning.code !== 'UNUSED_EXTERNAL_IMPORT' && warn(warning),
    plugins: [
      { name: 'bundled', resolveId: (id) => resolve(outdir, id), load: (id) => texts.get(id) },
    ],
  });
  const chunkOf = chunksOf({ common: /keywright\.js$/, hub: /[\\/](local-hub|adapter)-\w+\.js$/ });
  const { output } = await bundle.write({
    dir: outdir,
    // The entry awaits the command, so a lazy part that imported from its file would wait for ever.
    manualChunks: (id, graph) => (id === input ? undefined : chunkOf(id, graph)),
  });
  return output.map(({ fileName }) => fileName);
}

/** Splitting keeps the web server out of one-shot commands. Native modules cannot be bundled. */
export async function buildDaemon() {
  const { metafile, outputFiles } = await build({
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
    write: false,
    logLevel: 'warning',
  });
  const built = await writeJoined(outputFiles);
  await chmod(join(outdir, 'keywright.js'), 0o755);
  writeLicences('daemon', Object.keys(metafile.inputs));

  for (const name of await readdir(outdir)) {
    if (!built.includes(name)) await rm(join(outdir, name), { force: true });
  }
}

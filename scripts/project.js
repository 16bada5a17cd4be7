import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// An old Node has no `import.meta.dirname`, and must get as far as being told that it is too old.
export const ROOT = resolve(fileURLToPath(import.meta.url), '../..');
export const BUILD_STAMP = join(ROOT, 'build', 'source-hash');

const SOURCES = ['app', 'daemon', 'protocol', 'public'];
const BUILD_INPUTS = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];

/** Runs a program in the project's root, and returns its exit status. */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (result.error) throw result.error;
  return result.status ?? 1;
}

export function runOrExit(program, args, options) {
  const status = run(program, args, options);
  if (status !== 0) process.exit(status);
}

/** Runs a script of a package with this Node, since Windows cannot start `.bin` links directly. */
export const runTool = (script, args, options) =>
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], options);

export function sourceHash() {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const scripts = readdirSync(join(ROOT, 'scripts')).map((file) => join('scripts', file));
  const hash = createHash('sha256');
  for (const file of [...files, ...scripts, ...BUILD_INPUTS].sort()) {
    const path = join(ROOT, file);
    if (/\.test\.tsx?$/.test(file) || !existsSync(path) || !statSync(path).isFile()) continue;
    hash.update(file).update(readFileSync(path));
  }
  return hash.digest('hex');
}

export function buildIfStale() {
  if (existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === sourceHash()) return;
  console.error('Building…');
  runOrExit(process.execPath, ['scripts/build.js'], { stdio: ['inherit', 2, 2] });
}

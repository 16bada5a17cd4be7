// Brings a checkout to the point where it runs, on any Node and npm that Keywright supports.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale, ROOT, run } from './project.js';

const SQLITE = 'better-sqlite3';
const QUIET_INSTALL = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];

const readJson = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));

/** Installs and builds, where that is missing or out of date. */
export function setUp() {
  checkNode();
  if (!isInstalled()) {
    console.error('Installing packages…');
    // The lock file's SQLite would download or compile a binary that this Node may not need.
    const status = npm(['ci', ...QUIET_INSTALL]);
    if (status !== 0) process.exit(status);
    // These compile only where they carry no binary. If that fails, Keywright names the cure.
    npm(['rebuild', 'node-hid', '@serialport/bindings-cpp']);
  }
  provideSqlite();
  buildIfStale();
}

/**
 * A lock file holds one version of a package, and ours holds the SQLite module for Node 20. Where
 * it does not load, this takes the newer one, which carries its binaries, or else gets the older
 * one its binary. `daemon/store/sqlite.ts` explains the two.
 */
export function provideSqlite() {
  if (loadsSqlite()) return;
  console.error('Installing SQLite…');
  const [older, newer] = readJson('package.json').dependencies[SQLITE].split(' || ');
  // A Windows shell would swallow the caret of a range.
  const take = (range) =>
    npm(['install', '--no-save', ...QUIET_INSTALL, `${SQLITE}@${range.replace('^', '')}`]) === 0;
  if (Number(process.versions.napi) >= 10 && take(newer) && loadsSqlite()) return;
  // npm 12 skips a package's install script even in `npm rebuild`, but runs it when it is named.
  if (take(older)) npm(['run', 'install'], join(ROOT, 'node_modules', SQLITE));
}

/** It tries in another process, since a binary for a newer Node crashes the one that loads it. */
function loadsSqlite() {
  const script = `new (require('${SQLITE}'))(':memory:').close()`;
  return run(process.execPath, ['--eval', script], { stdio: 'ignore' }) === 0;
}

function npm(args, cwd = ROOT) {
  const script = process.env.npm_execpath;
  // Standard output belongs to the program that is started afterwards.
  const options = { cwd, stdio: ['inherit', 2, 2] };
  if (script) return run(process.execPath, [script, ...args], options);
  return run('npm', args, { ...options, shell: process.platform === 'win32' });
}

function isInstalled() {
  if (!existsSync(join(ROOT, 'node_modules/.package-lock.json'))) return false;
  const installed = readJson('node_modules/.package-lock.json').packages;
  const { '': project, ...locked } = readJson('package-lock.json').packages;
  const direct = Object.keys({ ...project.dependencies, ...project.devDependencies });
  // SQLite may have its other version, and then what only the locked one needs is absent.
  const fits = ([path, { version }]) =>
    path === `node_modules/${SQLITE}` || !installed[path] || installed[path].version === version;
  return (
    direct.every((name) => installed[`node_modules/${name}`]) && Object.entries(locked).every(fits)
  );
}

function checkNode() {
  const oldest = readJson('package.json').engines.node.replace('>=', '');
  const { node } = process.versions;
  if (node.localeCompare(oldest, 'en', { numeric: true }) >= 0) return;
  console.error(`Keywright needs Node ${oldest} or later, and this is ${node}. Update Node.`);
  process.exit(1);
}

// Installs Keywright as a user would, with the Node and npm on the PATH, and then uses it.
//   node scripts/installs/check.js FILE.tgz   installs a tarball globally, into a temporary folder
//   node scripts/installs/check.js clone      runs `npm start` in a clone of the last commit
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { ROOT } from '../project.js';

const PAD = {
  name: 'Pad',
  vendorId: '0x4B57',
  productId: '0x7E57',
  matrix: { rows: 1, cols: 2 },
  layouts: { keymap: [['0,0', '0,1']] },
};

const [source] = process.argv.slice(2);
assert(source, 'Name a tarball, or "clone".');
const folder = mkdtempSync(join(tmpdir(), 'keywright-install-'));
const installed = join(folder, 'installed');

/** It takes a shell to start npm, and the commands that npm installs, on Windows. */
const shell = (line, cwd = folder) =>
  execSync(line, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

/** Returns the command that runs Keywright. */
function install() {
  if (source === 'clone') {
    shell(`git clone --quiet "${ROOT}" "${installed}"`);
    shell('npm start -- --version', installed);
    return `npm --prefix "${installed}" start --silent --`;
  }
  shell(`npm install --global --prefix "${installed}" "${resolve(source)}"`);
  return `"${join(installed, process.platform === 'win32' ? '' : 'bin', 'keywright')}"`;
}

function use(command) {
  const profile = { definition: 'pad.json', state: 'pad.state', log: 'pad.log' };
  writeFileSync(join(folder, 'pad.json'), JSON.stringify(PAD));
  writeFileSync(join(folder, 'profile.json'), JSON.stringify(profile));
  const options = `--data-dir "${join(folder, 'data')}" --virtual "${join(folder, 'profile.json')}"`;
  const keywright = (args) => shell(`${command} --offline ${options} ${args}`);

  assert.equal(keywright('set 1 "0,1" KC_ESC'), 'KC_ESC');
  assert.match(readFileSync(join(folder, 'pad.log'), 'utf8'), /^> 050100010029/m);
  keywright(`restore ${JSON.parse(keywright('history')).at(-1).id}`);
  assert.equal(keywright('get 1 "0,1"'), 'KC_NO');
  // These load the other two native modules, and SQLite in a worker thread.
  const { checks } = JSON.parse(keywright('doctor --json --port 0'));
  for (const name of ['driver', 'serial', 'database']) {
    const check = checks.find((each) => each.name === name);
    assert.equal(check.status, 'ok', JSON.stringify(check));
  }
}

try {
  const command = install();
  const files = readdirSync(installed, { recursive: true });
  // node-gyp writes this file before it compiles anything.
  const compiled = files.filter((file) => basename(file) === 'config.gypi');
  assert.deepEqual(compiled, [], 'Nothing may be compiled.');
  use(command);
  const manifest = files.find((file) => /node_modules.better-sqlite3.package\.json$/.test(file));
  const { version } = JSON.parse(readFileSync(join(installed, manifest), 'utf8'));
  const tools = `Node ${process.versions.node}, npm ${shell('npm --version')}`;
  console.log(`ok: ${basename(source)} on ${tools}, with better-sqlite3 ${version}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

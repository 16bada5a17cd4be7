// Builds the app and the daemon into build/. With `app` or `daemon`, only that part.
import { rmSync, writeFileSync } from 'node:fs';
import { buildDaemon } from './build-daemon.js';
import { BUILD_STAMP, runTool, sourceHash } from './project.js';

const [part] = process.argv.slice(2);
const hash = sourceHash();

rmSync(BUILD_STAMP, { force: true });
if (part !== 'daemon') {
  const status = runTool('@remix-run/dev/dist/cli.js', ['vite:build', '--logLevel', 'warn']);
  if (status !== 0) process.exit(status);
}
if (part !== 'app') await buildDaemon();
if (!part) writeFileSync(BUILD_STAMP, hash);

// npm runs this after an install and before packing, so twice for a git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale, ROOT } from './project.js';
import { provideSqlite } from './set-up.js';

// With --global, npm installs no build tools for a folder or a git URL.
if (!existsSync(join(ROOT, 'node_modules', 'vite'))) {
  console.error(
    [
      'Keywright cannot be built, because npm did not install its build tools.',
      'In a checkout, run "npm install --include=dev" first.',
      'To install globally from a git URL, run "npm pack URL", then "npm install --global FILE" with the file that it makes.',
    ].join('\n'),
  );
  process.exit(1);
}
// A tarball holds no SQLite, so packing needs none.
if (['ci', 'install'].includes(process.env.npm_command)) provideSqlite();
buildIfStale();

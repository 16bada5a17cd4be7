import { readdirSync, readFileSync } from 'node:fs';
import { defaultExclude, defineConfig } from 'vitest/config';

const FOLDERS = ['app', 'daemon', 'protocol', 'tests'];
const TEST_FILE = /\.test\.tsx?$/;
/** A replaced module or global would stay replaced for the next file in the process. */
const REPLACES = /vi\.(mock|doMock|resetModules|stubGlobal)\(|fake-indexeddb\/auto/;

const isolated = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
    (path) => `${folder}/${path.replaceAll('\\', '/')}`,
  ),
).filter((path) => TEST_FILE.test(path) && REPLACES.test(readFileSync(path, 'utf8')));

export default defineConfig(({ mode }) => ({
  // React draws thousands of real keyboards here, and its development build is several times slower.
  esbuild: { jsxDev: false },
  test: {
    env: { NODE_ENV: 'production' },
    // Loading the hub takes longer than most of its tests, so test files share a process.
    poolOptions: { forks: { isolate: false, execArgv: ['--max-semi-space-size=64'] } },
    // A project does not inherit `--mode`, by which `npm run soak` asks for the long runs.
    projects: [
      {
        extends: true,
        mode,
        test: {
          name: 'shared',
          include: FOLDERS.map((folder) => `${folder}/**/*.test.{ts,tsx}`),
          exclude: [...defaultExclude, ...isolated],
        },
      },
      { extends: true, mode, test: { name: 'isolated', pool: 'threads', include: isolated } },
    ],
    unstubEnvs: true,
    setupFiles: ['tests/support/unit-setup.ts'],
    // Many tests wait for a process, so every core gets a worker.
    maxWorkers: '100%',
    // Deadlines only catch hangs: no test measures speed, and a busy machine must not fail one.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 10 } },
  },
}));

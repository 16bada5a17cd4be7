import { defaultExclude, defineConfig } from 'vitest/config';

const NEED_A_PROCESS = [
  // It changes the time zone, which a thread cannot.
  'protocol/features/kiosk/feature.test.ts',
  // It opens a real serial port, and serialport's native part crashes in a thread.
  'protocol/features/transfers/feature.test.ts',
];

export default defineConfig(({ mode }) => ({
  test: {
    // Loading the hub takes longer than most of its tests. `protocol/` keeps no global state, so its
    // test files share threads and load it once. Every other file gets a new process.
    poolOptions: { threads: { isolate: false } },
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          pool: 'threads',
          include: ['protocol/**/*.test.ts'],
          exclude: [...defaultExclude, ...NEED_A_PROCESS],
        },
      },
      {
        extends: true,
        // A project does not inherit `--mode`, by which `npm run soak` asks for the long runs.
        mode,
        test: {
          name: 'isolated',
          include: ['{app,daemon,tests}/**/*.test.{ts,tsx}', ...NEED_A_PROCESS],
        },
      },
    ],
    setupFiles: ['tests/support/yield-between-tests.ts'],
    // Many tests wait for a process, so every core gets a worker.
    maxWorkers: '100%',
    // Deadlines only catch hangs: no test measures speed, and a busy machine must not fail one.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 10 } },
  },
}));

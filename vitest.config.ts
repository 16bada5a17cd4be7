import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{app,daemon,protocol,tests}/**/*.test.{ts,tsx}'],
    // Many tests wait for a process, so every core gets a worker.
    maxWorkers: '100%',
    // Deadlines only catch hangs: no test measures speed, and a busy machine must not fail one.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000, interval: 10 } },
  },
});

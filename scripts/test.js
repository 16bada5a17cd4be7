// Sets up what the tests need, runs them all, and ends with their count.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTool } from './project.js';
import { setUp } from './set-up.js';
import { installTestTools } from './test-tools.js';

const REPORTS = join(ROOT, '.cache', 'reports');

/** A runner that fails without a failed test, as on a crash, counts as one failure. */
function tally(status, reportFile, read) {
  const counts = existsSync(reportFile)
    ? read(JSON.parse(readFileSync(reportFile, 'utf8')))
    : { passed: 0, failed: 1, skipped: 0 };
  return { ...counts, failed: Math.max(counts.failed, Number(status !== 0)) };
}

/** Runs in the background. Its output is printed after Playwright's, which blocks this process. */
async function runVitest() {
  const [file, log] = [join(REPORTS, 'vitest.json'), join(REPORTS, 'vitest.log')];
  const args = ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
  const output = openSync(log, 'w');
  const options = { cwd: ROOT, stdio: ['ignore', output, output] };
  const vitest = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', ...args], options);
  const [status] = await once(vitest, 'exit');
  process.stdout.write(readFileSync(log));
  return tally(status, file, (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests,
  }));
}

function runPlaywright() {
  const file = join(REPORTS, 'playwright.json');
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  const status = runTool('@playwright/test/cli.js', ['test', '--reporter=list,json'], { env });
  return tally(status, file, ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  }));
}

setUp();
installTestTools();
rmSync(REPORTS, { recursive: true, force: true });
mkdirSync(REPORTS, { recursive: true });

// Many tests wait for a process or a deadline, so the two runners share the cores.
const results = await Promise.all([runVitest(), runPlaywright()]);
const total = (name) => results.reduce((sum, counts) => sum + counts[name], 0);
if (total('skipped') > 0) console.log(`\nSkipped, for the reasons above: ${total('skipped')}`);
const failed = total('failed') + (process.env.KEYWRIGHT_REQUIRE_ALL ? total('skipped') : 0);
console.log(`\n${total('passed')} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

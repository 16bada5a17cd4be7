// Runs every benchmark in scripts/bench/, or those named: `npm run bench -- reports`.
import { runTool } from './project.js';
import { setUp } from './set-up.js';
import { installTestTools } from './test-tools.js';

setUp();
installTestTools();
process.exit(runTool('tsx/dist/cli.mjs', ['scripts/bench/run.ts', ...process.argv.slice(2)]));

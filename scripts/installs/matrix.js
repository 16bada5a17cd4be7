// Runs check.js on each Node and npm that Keywright supports. It needs micromamba and takes minutes.
// Arguments choose cases by a part of their name: `npm run installs -- tarball node24-npm12`.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, run, runOrExit } from '../project.js';

const TOOLS = join(ROOT, '.cache', 'installs');
/** npm 12 does not support Node 20. */
const NPMS_OF_NODE = { 20: [10], 22: [10, 12], 24: [10, 12] };

/** Returns an environment whose PATH leads to these versions. They are fetched once. */
function environment(node, npm) {
  const [nodeHome, npmHome] = [join(TOOLS, `node${node}`), join(TOOLS, `npm${npm}`)];
  if (!existsSync(nodeHome)) {
    const where = ['--prefix', nodeHome, '--channel', 'conda-forge'];
    runOrExit('micromamba', ['create', '--quiet', '--yes', ...where, `nodejs=${node}`]);
  }
  if (!existsSync(npmHome)) {
    runOrExit('npm', ['install', '--silent', '--global', '--prefix', npmHome, `npm@${npm}`]);
  }
  // The npm that started this script has put its own settings into the environment.
  const own = Object.entries(process.env).filter(
    ([name]) => !name.startsWith('npm_') || name.includes('better_sqlite3'),
  );
  const PATH = [join(npmHome, 'bin'), join(nodeHome, 'bin'), process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(own), PATH };
}

const words = process.argv.slice(2);
const cases = ['tarball', 'clone']
  .flatMap((kind) =>
    Object.entries(NPMS_OF_NODE).flatMap(([node, npms]) =>
      npms.map((npm) => ({ name: `${kind}-node${node}-npm${npm}`, kind, node, npm })),
    ),
  )
  .filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
if (cases.length === 0) throw new Error(`No case is named like "${words.join('" or "')}".`);

const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
if (cases.some(({ kind }) => kind === 'tarball')) runOrExit('npm', ['pack', '--silent']);

const failed = cases.filter((each) => {
  console.log(`== ${each.name}`);
  const source = each.kind === 'clone' ? 'clone' : `${name}-${version}.tgz`;
  const env = environment(each.node, each.npm);
  return run('node', ['scripts/installs/check.js', source], { env }) !== 0;
});
for (const each of failed) console.log(`failed: ${each.name}`);
console.log(`${cases.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length === 0 ? 0 : 1;

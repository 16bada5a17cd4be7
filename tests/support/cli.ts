import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CLI_PATH = resolve(import.meta.dirname, '../../build/daemon/keywright.js');

/** A `prefix` that makes file modes count: root may open any file, unless it gives that up. */
export const UNPRIVILEGED =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];

export interface CliResult {
  /** null when a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface CliOptions {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** A command that runs Node for us, such as `setpriv …`. */
  prefix?: string[];
}

export interface CliProcess {
  child: ChildProcessWithoutNullStreams;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  ended: Promise<CliResult>;
}

const folders: string[] = [];
const children = new Set<ChildProcessWithoutNullStreams>();

/** Ends what was started here and removes the temporary folders. Also runs at exit. */
export function cleanUp(): void {
  for (const child of children) child.kill('SIGKILL');
  for (const folder of folders.splice(0)) {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
process.on('exit', cleanUp);

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'keywright-'));
  folders.push(folder);
  return folder;
}

/** An environment in which the platform's folders are all inside `home`. */
export function homeEnv(home: string): NodeJS.ProcessEnv {
  return {
    HOME: home,
    XDG_DATA_HOME: home,
    XDG_CACHE_HOME: home,
    LOCALAPPDATA: home,
    USERPROFILE: home,
  };
}

/** Starts the built command line, away from the user's own data and, by default, offline. */
export function spawnCli(args: string[], options: CliOptions = {}): CliProcess {
  if (!existsSync(CLI_PATH)) throw new Error('The command line is not built: npm run build');
  const hasUpstream = args.some((arg) => arg.startsWith('--definitions-url'));
  const [command, ...rest] = [...(options.prefix ?? []), process.execPath, CLI_PATH];
  const home = tempFolder();
  const child = spawn(command!, [...rest, ...(hasUpstream ? [] : ['--offline']), ...args], {
    cwd: options.cwd,
    // Tests need none of this computer's extra certificates, and reading them slows each start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...homeEnv(home), ...options.env },
  });
  children.add(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = new Promise<CliResult>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => {
      children.delete(child);
      rmSync(home, { recursive: true, force: true });
      resolve({ code, ...output });
    });
  });
  return { child, output, ended };
}

export function runCli(args: string[], options?: CliOptions): Promise<CliResult> {
  return spawnCli(args, options).ended;
}

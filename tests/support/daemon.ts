import { spawnCli, tempFolder, type CliOptions, type CliResult } from './cli';

export interface DaemonOptions extends CliOptions {
  dataDir?: string;
  port?: number;
}

export interface TestDaemon {
  /** Such as `http://127.0.0.1:41234`, without a path. */
  url: string;
  /** The address as printed: with `--require-token` it carries the token. */
  printedUrl: string;
  port: number;
  pid: number;
  dataDir: string;
  /** What it has printed so far. */
  output: { stdout: string; stderr: string };
  /** Resolves when it has ended. The data folder stays, for a restart. */
  stop(signal?: NodeJS.Signals): Promise<CliResult>;
}

/** Runs `keywright serve`, offline unless `--definitions-url` is given, until it is ready. */
export async function startDaemon(
  args: string[] = [],
  options: DaemonOptions = {},
): Promise<TestDaemon> {
  const { dataDir = tempFolder(), port = 0 } = options;
  const { child, output, ended } = spawnCli(
    ['serve', '--no-open', '--port', String(port), '--data-dir', dataDir, ...args],
    options,
  );
  const printedUrl = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.includes('\n') && resolve(output.stdout.trim()));
    ended.then(
      ({ code, stderr }) => reject(new Error(`The daemon ended with ${code}: ${stderr}`)),
      reject,
    );
  });
  const address = new URL(printedUrl);
  return {
    url: address.origin,
    printedUrl,
    port: Number(address.port),
    pid: child.pid!,
    dataDir,
    output,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

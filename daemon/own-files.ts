import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { identityOf } from './files';
import { DATABASE_FILE, isDatabaseFileName } from './store/file-names';

const DAEMON_FILES = ['token', 'daemon.json', 'daemon.lock'];

let dataDirInUse: string | undefined;

/** Names this process's data folder, whose files are then known under any other name too. */
export function protectDataDir(dataDir: string): void {
  dataDirInUse = dataDir;
}

const isDaemonFileName = (name: string): boolean => DAEMON_FILES.includes(name.toLowerCase());

/** Whether a path without symbolic links is one that Keywright uses, in any data folder. */
export function isOwnFile(path: string): boolean {
  const [folder, name] = [dirname(path), basename(path)];
  if (isDatabaseFileName(name)) return true;
  if (isDaemonFileName(name) && existsSync(join(folder, DATABASE_FILE))) return true;
  const identity = identityOf(path);
  return identity !== undefined && ownFilesInUse().map(identityOf).includes(identity);
}

function ownFilesInUse(): string[] {
  const folder = dataDirInUse;
  if (folder === undefined || !existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => isDatabaseFileName(name) || isDaemonFileName(name))
    .map((name) => join(folder, name));
}

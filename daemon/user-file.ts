import { constants, type Stats, writeFileSync } from 'node:fs';
import { access, lstat, readlink, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep, win32 } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { printDocument, printRaw } from './cli/output';
import { errorCode, fileError } from './files';
import { isOwnFile } from './own-files';

const OWNER_ONLY = 0o600;
const PERMISSION_BITS = 0o777;
const WRITE_BITS = 0o222;
const STDOUT = 1;

/** Where macOS and Linux list this process's open files. `/dev/stdout` is a link into it. */
const DESCRIPTOR_FOLDERS = ['/dev/fd', `/proc/${process.pid}/fd`];

/** Node would make a file that Explorer cannot delete, or a hidden stream of another file. */
const UNFIT_FOR_WINDOWS = /^(con|prn|aux|nul|com[1-9]|lpt[1-9])(\.|$)|[<>:"|?*]|[. ]$/i;

function checkName(path: string): void {
  if (process.platform !== 'win32' || !UNFIT_FOR_WINDOWS.test(win32.basename(path))) return;
  throw new Error('Windows does not allow that name');
}

function unlessMissing(error: unknown): undefined {
  if (errorCode(error) === 'ENOENT') return undefined;
  throw error;
}

/**
 * Writes a file that the user named, whole or not at all. One that exists keeps its permissions,
 * and a link to it stays a link, as dotfile managers need. A new one is for its owner alone.
 */
export async function writeUserFile(path: string, text: string): Promise<void> {
  try {
    checkName(path);
    // This also refuses a loop of links, which `resolveLinks` would never leave.
    const existing = await stat(path).catch(unlessMissing);
    if (!existing && path.endsWith(sep)) throw new Error('there is no such folder');
    const { target, descriptor } = await resolveLinks(path);
    if (isOwnFile(existing?.isFile() ? await realpath(path) : target)) {
      throw new Error("it is one of Keywright's own files. Choose another name");
    }
    // The shell has opened it, perhaps to append, so it must not be opened or emptied again.
    if (descriptor !== undefined && existing?.isFile()) writeFileSync(descriptor, text);
    else if (descriptor === STDOUT && process.stdout.isTTY)
      printDocument(text.replaceAll('\r\n', '\n').trimEnd());
    else if (descriptor === STDOUT) printRaw(text);
    // A pipe or a device cannot be replaced, and a folder gives its error here.
    else if (existing && !existing.isFile()) await writeFile(path, text);
    else await replace(target, text, existing);
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
}

/** Where a path's links lead, even if no file is there yet, or which open file they name. */
async function resolveLinks(path: string): Promise<{ target: string; descriptor?: number }> {
  const folder = await realpath(dirname(path));
  const target = join(folder, basename(path));
  if (DESCRIPTOR_FOLDERS.includes(folder)) return { target, descriptor: Number(basename(path)) };
  if (!(await lstat(target).catch(unlessMissing))?.isSymbolicLink()) return { target };
  const next = await readlink(target);
  // `join` would cancel a ".." against a folder that may itself be a link.
  return resolveLinks(isAbsolute(next) ? next : folder + sep + next);
}

async function replace(path: string, text: string, existing?: Stats): Promise<void> {
  // Renaming over a file asks for no permission on it, and root has every permission.
  if (existing && (existing.mode & WRITE_BITS) === 0) throw new Error('it is read-only');
  if (existing) await access(path, constants.W_OK);
  await writeFileAtomic(path, '', {
    mode: existing ? existing.mode & PERMISSION_BITS : OWNER_ONLY,
    // The library writes once, and misses it when a full disk takes only the first part.
    tmpfileCreated: (temporary) => writeFileSync(temporary, text),
  });
}

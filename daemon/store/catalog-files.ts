import { createReadStream } from 'node:fs';
import { open, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough, pipeline, Transform } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { MAX_FILE_BYTES } from '../../protocol/formats/text';
import { KeywrightError, messageOf } from '../../protocol/problem';
import { fileError } from '../files';
import { readCapped } from '../read-capped';
import { storeProblems } from './problems';

const MAX_UNPACKED_MB = 200;
const GZIP_SIGNATURE = 0x1f8b;

export interface CatalogFile {
  readonly name: string;
  /** Cut off a little past the file size limit. */
  readonly bytes: Uint8Array;
}

/** Adds to the unpacked size, and gives an error once that is over the limit. */
type Meter = (sizeBytes: number) => Error | undefined;

/** The JSON files of a folder or a tar archive, one at a time. Nothing is unpacked to disk. */
export async function* catalogFiles(path: string): AsyncGenerator<CatalogFile> {
  let totalBytes = 0;
  const meter: Meter = (sizeBytes) =>
    (totalBytes += sizeBytes) > MAX_UNPACKED_MB * 2 ** 20
      ? storeProblems.error('import-too-large', { path, limitMb: MAX_UNPACKED_MB })
      : undefined;
  const isFolder = (await reading(path, stat(path))).isDirectory();
  yield* isFolder ? folderFiles(path, meter) : archiveFiles(path, meter);
}

/** Refuses what is too large or damaged, in far less time than checking its definitions takes. */
export async function assertImportable(path: string): Promise<void> {
  const files = catalogFiles(path);
  while (!(await files.next()).done);
}

const isJson = (name: string): boolean => /\.json$/i.test(name);

/**
 * Files to skip: hidden ones, such as version control's and macOS's `._` files, and installed
 * packages.
 */
const isClutter = (name: string): boolean => /^\.(?!\.?$)/.test(name) || name === 'node_modules';

async function* folderFiles(folder: string, meter: Meter): AsyncGenerator<CatalogFile> {
  const entries = await reading(folder, readdir(folder, { withFileTypes: true }));
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const name = join(folder, entry.name);
    if (isClutter(entry.name)) continue;
    // Links to folders are not followed, since they can form a loop.
    if (entry.isDirectory()) yield* folderFiles(name, meter);
    else if (isJson(name)) {
      const stats = await reading(name, stat(name));
      if (!stats.isFile()) continue;
      const overLimit = meter(stats.size);
      if (overLimit) throw overLimit;
      yield { name, bytes: await reading(name, readCapped(createReadStream(name))) };
    }
  }
}

async function* archiveFiles(path: string, meter: Meter): AsyncGenerator<CatalogFile> {
  // Safari unzips a download and leaves the tar.
  const unzip = (await reading(path, isGzip(path))) ? createGunzip() : new PassThrough();
  const counter = new Transform({
    transform: (chunk: Buffer, _encoding, done) => done(meter(chunk.length), chunk),
  });
  const entries = extract();
  // A failure anywhere in the pipeline surfaces in the loop below.
  pipeline(createReadStream(path), unzip, counter, entries, () => undefined);
  try {
    for await (const entry of entries) {
      const { name, type } = entry.header;
      if (type === 'file' && isJson(name) && !name.split('/').some(isClutter)) {
        yield { name, bytes: await drainEntry(entry) };
      } else entry.resume();
    }
  } catch (error) {
    if (error instanceof KeywrightError) throw error;
    throw storeProblems.error('import-not-archive', { path, detail: messageOf(error) }, error);
  }
}

/** Reads to the end even past the size limit: leaving an entry early would close the archive. */
async function drainEntry(entry: AsyncIterable<unknown>): Promise<Uint8Array> {
  const kept: Buffer[] = [];
  let sizeBytes = 0;
  for await (const chunk of entry as AsyncIterable<Buffer>) {
    if (sizeBytes <= MAX_FILE_BYTES) kept.push(chunk);
    sizeBytes += chunk.length;
  }
  return Buffer.concat(kept);
}

async function isGzip(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0);
    return buffer.readUInt16BE() === GZIP_SIGNATURE;
  } finally {
    await file.close();
  }
}

async function reading<T>(path: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
}

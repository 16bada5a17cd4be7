import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { KeywrightError } from '../problem';
import { formatProblems } from './problems';
import { MAX_FILE_BYTES } from './text';

/** Makers pack firmware and programs beside their definitions. */
export const MAX_ZIP_BYTES = 128 * 2 ** 20;
const MAX_ENTRIES = 10_000;
const MAX_UNPACKED_BYTES = 32 * 2 ** 20;
/** One step unpacks to 16 MB at most, whatever the archive claims. */
const STEP_BYTES = 16 * 1024;

export interface ZipEntry {
  readonly path: string;
  /** Undefined for a file that is over the size limit of one file. */
  readonly bytes?: Uint8Array;
}

/** By its first four bytes. An empty archive begins with the record that ends the others. */
export const isZip = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(String.fromCharCode(...bytes.subarray(0, 4)));

/** What macOS and editors add to an archive. */
const isHidden = (path: string): boolean => /(^|[\\/])(__MACOSX[\\/]|\.[^.\\/])/.test(path);

/** Unpacks the files whose paths match, in memory. Past a limit it refuses the whole archive. */
export function readZip(file: string, zip: Uint8Array, wanted: RegExp): ZipEntry[] {
  try {
    const listed = [...sizesIn(file, zip)].filter(([path]) => wanted.test(path) && !isHidden(path));
    const sizes = new Map(listed.filter(([, size]) => size <= MAX_FILE_BYTES));
    if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_UNPACKED_BYTES) {
      throw formatProblems.error('zip-too-large', { file, limitMb: MAX_UNPACKED_BYTES / 2 ** 20 });
    }
    const unpacked = unpack(zip, sizes);
    return listed.map(([path]) => ({
      path: path.replaceAll('\\', '/'),
      bytes: unpacked.get(path),
    }));
  } catch (error) {
    if (error instanceof KeywrightError) throw error;
    throw formatProblems.error('zip-unreadable', { file }, error);
  }
}

/** The unpacked sizes that the archive's directory claims, by path. */
function sizesIn(file: string, zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let count = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      if (++count > MAX_ENTRIES) {
        throw formatProblems.error('zip-too-many', { file, limit: MAX_ENTRIES });
      }
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** `unzipSync` would work through all of a file that is larger than it claims, so this goes in steps. */
function unpack(zip: Uint8Array, sizes: ReadonlyMap<string, number>): Map<string, Uint8Array> {
  const unpacked = new Map<string, Uint8Array>();
  const begun = new Set<string>();
  const reader = new Unzip((entry) => {
    const claimed = sizes.get(entry.name);
    if (claimed === undefined) return;
    if (begun.has(entry.name)) throw new Error('One path twice');
    begun.add(entry.name);
    const bytes = new Uint8Array(claimed);
    let size = 0;
    entry.ondata = (error, part, isLast) => {
      if (error) throw error;
      if (size + part.length > claimed) throw new Error('More than it claims');
      bytes.set(part, size);
      size += part.length;
      if (isLast && size === claimed) unpacked.set(entry.name, bytes);
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length && unpacked.size < sizes.size; at += STEP_BYTES) {
    reader.push(zip.subarray(at, at + STEP_BYTES));
  }
  if (unpacked.size < sizes.size) throw new Error('Less than it claims');
  return unpacked;
}

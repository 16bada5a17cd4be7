import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../../../formats/base64';
import type { LayoutFile } from '../../../formats/layout-file/schema';
import type { Snapshot, SnapshotEntry } from './snapshot';

/**
 * A snapshot or a profile as it is stored. Its macros stay readable, so that anyone can search the file and see
 * that a forgotten one is gone.
 */
export interface Packed<Entry> {
  readonly entry: Entry;
  /** The layout file without its macros: JSON, deflated, in base64. */
  readonly packed: string;
  readonly macros?: LayoutFile['macros'];
  readonly macroBytes?: Record<string, string>;
}

/** The first release stored snapshots unpacked. */
export type StoredSnapshot = Packed<SnapshotEntry> | Snapshot;

interface Unpacked<Entry> {
  readonly entry: Entry;
  readonly file: LayoutFile;
}

export function pack<Entry>({ entry, file }: Unpacked<Entry>): Packed<Entry> {
  const { macros, keywright } = file;
  const rest = withMacros(file, {});
  // A remap waits for this, and a higher level saves little on keycodes.
  const packed = toBase64(deflateSync(strToU8(JSON.stringify(rest)), { level: 1 }));
  return { entry, packed, macros, macroBytes: keywright?.macroBytes };
}

export function unpack<Entry>(stored: Packed<Entry> | Unpacked<Entry>): Unpacked<Entry> {
  if ('file' in stored) return stored;
  const rest = JSON.parse(strFromU8(inflateSync(fromBase64(stored.packed)))) as LayoutFile;
  return { entry: stored.entry, file: withMacros(rest, stored) };
}

const withMacros = (
  file: LayoutFile,
  { macros, macroBytes }: Pick<Packed<unknown>, 'macros' | 'macroBytes'>,
): LayoutFile => ({
  ...file,
  macros,
  keywright: file.keywright && { ...file.keywright, macroBytes },
});

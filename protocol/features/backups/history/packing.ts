import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../../../formats/base64';
import type { LayoutFile } from '../../../formats/layout-file/schema';
import type { Snapshot, SnapshotEntry } from './snapshot';

/**
 * A snapshot as it is stored. Its macros stay readable, so that anyone can search the file and see
 * that a forgotten one is gone.
 */
interface Packed {
  readonly entry: SnapshotEntry;
  /** The layout file without its macros: JSON, deflated, in base64. */
  readonly packed: string;
  readonly macros?: LayoutFile['macros'];
  readonly macroBytes?: Record<string, string>;
}

/** The first release stored snapshots unpacked. */
export type StoredSnapshot = Packed | Snapshot;

export function pack({ entry, file }: Snapshot): StoredSnapshot {
  const { macros, keywright } = file;
  const rest = withMacros(file, {});
  // A remap waits for this, and a higher level saves little on keycodes.
  const packed = toBase64(deflateSync(strToU8(JSON.stringify(rest)), { level: 1 }));
  return { entry, packed, macros, macroBytes: keywright?.macroBytes };
}

export function unpack(stored: StoredSnapshot): Snapshot {
  if ('file' in stored) return stored;
  const rest = JSON.parse(strFromU8(inflateSync(fromBase64(stored.packed)))) as LayoutFile;
  return { entry: stored.entry, file: withMacros(rest, stored) };
}

const withMacros = (
  file: LayoutFile,
  { macros, macroBytes }: Pick<Packed, 'macros' | 'macroBytes'>,
): LayoutFile => ({
  ...file,
  macros,
  keywright: file.keywright && { ...file.keywright, macroBytes },
});

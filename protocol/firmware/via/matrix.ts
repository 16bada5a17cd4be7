import type { Matrix } from '../../definitions/types';
import type { Link } from '../../link/link';
import { Protocol } from './driver';
import { CHUNK_BYTES, CommandId, KeyboardValueId } from './ids';

/** How a firmware reports its switches: in pages of rows, in one report, or not at all. */
export type MatrixReporting = 'paged' | 'whole' | 'too-large' | 'none';

const FIRST_PAGED_PROTOCOL = 12;

export function matrixReporting(protocol: number, { rows, cols }: Matrix): MatrixReporting {
  if (protocol < Protocol.switchMatrix) return 'none';
  if (protocol >= FIRST_PAGED_PROTOCOL) return 'paged';
  // Older firmware reckons a byte too many when the columns fill whole bytes.
  const reckonedBytes = protocol >= Protocol.v3 ? Math.ceil(cols / 8) : Math.floor(cols / 8) + 1;
  return rows * reckonedBytes <= CHUNK_BYTES ? 'whole' : 'too-large';
}

/** The closed switches, as `row,col`. */
export async function readSwitches(
  link: Link,
  { rows, cols }: Matrix,
  isPaged: boolean,
): Promise<Set<string>> {
  const rowBytes = Math.ceil(cols / 8);
  const pageRows = Math.floor(CHUNK_BYTES / rowBytes);
  const closed = new Set<string>();
  for (let first = 0; first < rows; first += pageRows) {
    const request = [
      CommandId.getKeyboardValue,
      KeyboardValueId.switchMatrix,
      ...(isPaged ? [first] : []),
    ];
    const reply = await link.request(request);
    for (let row = first; row < Math.min(rows, first + pageRows); row++) {
      const lastByte = request.length + (row - first + 1) * rowBytes - 1;
      for (let col = 0; col < cols; col++) {
        if ((reply[lastByte - (col >> 3)] ?? 0) & (1 << (col & 7))) closed.add(`${row},${col}`);
      }
    }
  }
  return closed;
}

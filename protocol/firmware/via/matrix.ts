import type { Matrix } from '../../definitions/types';
import type { ServiceContext } from '../driver';
import type { MatrixService } from '../services';
import { CHUNK_BYTES, CommandId, KeyboardValueId, Protocol } from './ids';
import { askTwice } from './requests';

function reportingOf(protocol: number, { rows, cols }: Matrix): MatrixService['reporting'] {
  if (protocol >= Protocol.pagedMatrix) return 'paged';
  // Older firmware reckons a byte too many when the columns fill whole bytes.
  const reckonedBytes = protocol >= Protocol.v3 ? Math.ceil(cols / 8) : Math.floor(cols / 8) + 1;
  return rows * reckonedBytes <= CHUNK_BYTES ? 'whole' : 'too-large';
}

async function readSwitches(
  { wire, definition, lacks }: ServiceContext,
  isPaged: boolean,
): Promise<Set<string>> {
  const { rows, cols } = definition.matrix;
  const rowBytes = Math.ceil(cols / 8);
  const pageRows = Math.floor(CHUNK_BYTES / rowBytes);
  const closed = new Set<string>();
  for (let first = 0; first < rows; first += pageRows) {
    const request = [
      CommandId.getKeyboardValue,
      KeyboardValueId.switchMatrix,
      ...(isPaged ? [first] : []),
    ];
    const reply = (await askTwice(wire, request)) ?? lacks.found('switchMatrix');
    for (let row = first; row < Math.min(rows, first + pageRows); row++) {
      const lastByte = request.length + (row - first + 1) * rowBytes - 1;
      for (let col = 0; col < cols; col++) {
        if ((reply[lastByte - (col >> 3)] ?? 0) & (1 << (col & 7))) closed.add(`${row},${col}`);
      }
    }
  }
  return closed;
}

export function matrixService(context: ServiceContext, protocol: number): MatrixService {
  const reporting = reportingOf(protocol, context.definition.matrix);
  return { reporting, read: () => readSwitches(context, reporting === 'paged') };
}

import type { KeywrightError } from '../../problem';
import { firmwareProblems } from './problems';

const BLOCK_BYTES = 512;
const MAGIC = [0x0a324655, 0x9e5d5157];
const MAX_PAYLOAD_BYTES = 476;
const HAS_FAMILY = 0x2000;
const At = { flags: 8, payloadBytes: 16, number: 20, count: 24, family: 28 } as const;

export interface Uf2 {
  /** The UF2 family ids in the file, without repeats. 0 stands for blocks that name none. */
  readonly families: readonly number[];
}

export function formatFamilies(families: readonly number[]): string {
  return families.map((id) => `0x${id.toString(16).toUpperCase().padStart(8, '0')}`).join(', ');
}

/**
 * Checks that a file is whole UF2 firmware. It may hold several images in a row, one for each part
 * of a keyboard. The end magic is not asked for, since some makers leave it out.
 */
export function readUf2(bytes: Uint8Array): Uf2 {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const word = (block: number, at: number): number =>
    view.getUint32(block * BLOCK_BYTES + at, true);
  const hasMagic = (block: number): boolean =>
    MAGIC.every((magic, at) => word(block, 4 * at) === magic);
  const cutOff = (blocks: number): KeywrightError =>
    firmwareProblems.error('uf2-cut-off', { actual: bytes.length, expected: blocks * BLOCK_BYTES });

  if (bytes.length < 4 * MAGIC.length || !hasMagic(0)) throw firmwareProblems.error('not-uf2');
  const families = new Set<number>();
  let [first, end] = [0, 0];
  for (let block = 0; block * BLOCK_BYTES < bytes.length; block++) {
    if ((block + 1) * BLOCK_BYTES > bytes.length) throw cutOff(Math.max(end, block + 1));
    if (!hasMagic(block) || word(block, At.payloadBytes) > MAX_PAYLOAD_BYTES) {
      throw firmwareProblems.error('uf2-damaged', { block });
    }
    if (block === end) [first, end] = [block, block + word(block, At.count)];
    const isInOrder =
      word(block, At.number) === block - first && word(block, At.count) === end - first;
    if (!isInOrder || end === first) throw firmwareProblems.error('uf2-out-of-order', { block });
    families.add(word(block, At.flags) & HAS_FAMILY ? word(block, At.family) : 0);
  }
  if (end * BLOCK_BYTES > bytes.length) throw cutOff(end);
  return { families: [...families] };
}

import type { Keyboard } from '../../hub/connected-keyboard';
import type { Link } from '../../link/link';
import { readBuffer } from './buffer';
import { readU16, readU8, sameBytes, u16 } from '../../bytes';
import { CHUNK_BYTES, CommandId } from './ids';
import { chunkAt, differingChunks, END_OF_MACRO, type MacroRoom } from '../../macros/buffer';

/** Firmware plays no macro while the buffer's last byte, the marker, is not zero. */
const WRITE_IN_PROGRESS = 0xff;
const WRITE_DONE = 0;

/** Undefined where the firmware lacks the commands. */
export async function readRoom({ link, state }: Keyboard): Promise<MacroRoom | undefined> {
  const count = state.capabilities.macros && (await link.ask([CommandId.getMacroCount]));
  const size = count && (await link.ask([CommandId.getMacroBufferSize]));
  return count && size ? { count: readU8(count, 1), bufferBytes: readU16(size, 1) } : undefined;
}

export const readBytes = (link: Link, offsetBytes: number, size: number): Promise<Uint8Array> =>
  readBuffer(link, CommandId.getMacroBuffer, offsetBytes, size);

export async function isMarked(link: Link, { bufferBytes }: MacroRoom): Promise<boolean> {
  const [marker] = await readBytes(link, bufferBytes - 1, 1);
  return marker !== WRITE_DONE;
}

/** The buffer, as far as the chunk in which the last macro ends. */
export async function readUsedPart(link: Link, room: MacroRoom): Promise<Uint8Array> {
  const image = new Uint8Array(room.bufferBytes);
  let doneBytes = 0;
  for (let ends = 0; ends < room.count && doneBytes < image.length;) {
    const chunk = await readBytes(link, doneBytes, Math.min(CHUNK_BYTES, image.length - doneBytes));
    image.set(chunk, doneBytes);
    doneBytes += chunk.length;
    ends += chunk.filter((byte) => byte === END_OF_MACRO).length;
  }
  return image.subarray(0, doneBytes);
}

async function writeBytes(link: Link, offset: number, bytes: ArrayLike<number>): Promise<void> {
  const header = [CommandId.setMacroBuffer, ...u16(offset), bytes.length];
  await link.request([...header, ...Array.from(bytes)]);
}

interface WriteOptions {
  readonly leavesMarked?: boolean;
  /** Awaited after the marker is set, and before it is cleared. */
  readonly onMarker: (isMarked: boolean) => Promise<void>;
}

/**
 * Turns `current` into `wanted` under the marker, so that a cut-off write types nothing. Both
 * start the buffer and stop short of the marker. Resolves to whether it all read back.
 */
export async function writeImage(
  link: Link,
  room: MacroRoom,
  current: Uint8Array,
  wanted: Uint8Array,
  { leavesMarked, onMarker }: WriteOptions,
): Promise<boolean> {
  const offsets = differingChunks(current, wanted);
  await writeBytes(link, room.bufferBytes - 1, [WRITE_IN_PROGRESS]);
  await onMarker(true);
  for (const offset of offsets) await writeBytes(link, offset, chunkAt(wanted, offset));
  for (const offset of offsets) {
    const chunk = chunkAt(wanted, offset);
    if (!sameBytes(chunk, await readBytes(link, offset, chunk.length))) return false;
  }
  if (leavesMarked) return true;
  await onMarker(false);
  await writeBytes(link, room.bufferBytes - 1, [WRITE_DONE]);
  return !(await isMarked(link, room));
}

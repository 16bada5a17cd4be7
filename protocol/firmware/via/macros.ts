import { readU16, readU8, sameBytes, u16 } from '../../bytes';
import { chunkAt, differingChunks, END_OF_MACRO, type MacroRoom } from '../../macros/buffer';
import type { ServiceContext } from '../driver';
import type { MacroService } from '../services';
import { readBuffer } from './buffer';
import { CHUNK_BYTES, CommandId } from './ids';

/** Firmware plays no macro while the buffer's last byte, the marker, is not zero. */
const WRITE_IN_PROGRESS = 0xff;
const WRITE_DONE = 0;

export function macroService({ wire, beforeWrite }: ServiceContext): MacroService {
  const readBytes = (offsetBytes: number, sizeBytes: number): Promise<Uint8Array> =>
    readBuffer(wire, CommandId.getMacroBuffer, offsetBytes, sizeBytes);

  async function writeBytes(offsetBytes: number, bytes: ArrayLike<number>): Promise<void> {
    const header = [CommandId.setMacroBuffer, ...u16(offsetBytes), bytes.length];
    await wire.request([...header, ...Array.from(bytes)]);
  }

  async function isMarked({ bufferBytes }: MacroRoom): Promise<boolean> {
    const [marker] = await readBytes(bufferBytes - 1, 1);
    return marker !== WRITE_DONE;
  }

  return {
    readBytes,
    isMarked,

    async readRoom() {
      const count = await wire.ask([CommandId.getMacroCount]);
      const size = count && (await wire.ask([CommandId.getMacroBufferSize]));
      return count && size ? { count: readU8(count, 1), bufferBytes: readU16(size, 1) } : undefined;
    },

    async readUsedPart({ count, bufferBytes }) {
      const image = new Uint8Array(bufferBytes);
      let doneBytes = 0;
      for (let ends = 0; ends < count && doneBytes < bufferBytes;) {
        const chunk = await readBytes(doneBytes, Math.min(CHUNK_BYTES, bufferBytes - doneBytes));
        image.set(chunk, doneBytes);
        doneBytes += chunk.length;
        ends += chunk.filter((byte) => byte === END_OF_MACRO).length;
      }
      return image.subarray(0, doneBytes);
    },

    async write(room, current, wanted, { leavesMarked, onMarker }) {
      const offsets = differingChunks(current, wanted);
      await beforeWrite({ part: 'macros' });
      await writeBytes(room.bufferBytes - 1, [WRITE_IN_PROGRESS]);
      await onMarker(true);
      for (const offset of offsets) await writeBytes(offset, chunkAt(wanted, offset));
      for (const offset of offsets) {
        const chunk = chunkAt(wanted, offset);
        if (!sameBytes(chunk, await readBytes(offset, chunk.length))) return false;
      }
      if (leavesMarked) return true;
      await onMarker(false);
      await writeBytes(room.bufferBytes - 1, [WRITE_DONE]);
      return !(await isMarked(room));
    },

    async clear() {
      await beforeWrite({ part: 'macros' });
      await wire.request([CommandId.resetMacros], { once: true });
    },
  };
}

import { readU16, readU8, sameBytes, u16 } from '../../bytes';
import { chunkAt, differingChunks, END_OF_MACRO, type MacroRoom } from '../../macros/buffer';
import { hasCode } from '../../problem';
import type { ServiceContext } from '../driver';
import type { MacroService } from '../services';
import { readBuffer } from './buffer';
import { CHUNK_BYTES, CommandId } from './ids';
import { askTwice, readValue } from './requests';

/** Firmware plays no macro while the buffer's last byte, the marker, is not zero. */
const WRITE_IN_PROGRESS = 0xff;
const WRITE_DONE = 0;

export function macroService({ wire, beforeWrite, lacks }: ServiceContext): MacroService {
  async function read(reading: () => Promise<Uint8Array | undefined>): Promise<Uint8Array> {
    lacks.assertHas('macros');
    return (await reading()) ?? lacks.found('macros');
  }

  const readBytes = (offsetBytes: number, sizeBytes: number): Promise<Uint8Array> =>
    read(() => readBuffer(wire, CommandId.getMacroBuffer, offsetBytes, sizeBytes));

  /**
   * Resolves to whether it was answered. Only the read-back counts, since giving up on an unanswered
   * write could leave the marker set, and every macro silent.
   */
  async function writeBytes(offsetBytes: number, bytes: ArrayLike<number>): Promise<boolean> {
    const header = [CommandId.setMacroBuffer, ...u16(offsetBytes), bytes.length];
    return Boolean(await askTwice(wire, [...header, ...Array.from(bytes)], { always: true }));
  }

  const holds = async (offsetBytes: number, bytes: ArrayLike<number>): Promise<boolean> =>
    bytes.length === 0 || sameBytes(bytes, await readBytes(offsetBytes, bytes.length));

  const mark = ({ bufferBytes }: MacroRoom, cover: Uint8Array): Promise<boolean> =>
    writeBytes(bufferBytes - 1 - cover.length, [...cover, WRITE_IN_PROGRESS]);

  /** Firmware that does not take the marker at the second try either takes no write at all. */
  async function assertMarked(room: MacroRoom, cover: Uint8Array): Promise<void> {
    if (await isMarked(room)) return;
    await mark(room, cover);
    if (!(await isMarked(room))) lacks.found('macroWriting');
  }

  async function isMarked({ bufferBytes }: MacroRoom): Promise<boolean> {
    const [marker] = await readBytes(bufferBytes - 1, 1);
    return marker !== WRITE_DONE;
  }

  return {
    readBytes,
    isMarked,

    async readRoom() {
      const count = await read(() => readValue(wire, [CommandId.getMacroCount]));
      const size = await read(() => readValue(wire, [CommandId.getMacroBufferSize]));
      return { count: readU8(count, 0), bufferBytes: readU16(size, 0) };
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

    async write(room, current, wanted, { leavesMarked, cover = new Uint8Array(), onMarker }) {
      const coverOffset = room.bufferBytes - 1 - cover.length;
      const body = wanted.subarray(0, coverOffset);
      const tail = cover.map((_, at) => wanted[coverOffset + at] ?? END_OF_MACRO);
      const offsets = differingChunks(current.subarray(0, coverOffset), body);
      lacks.assertHas('macroWriting');
      await beforeWrite({ part: 'macros' });
      if (!(await mark(room, cover))) await assertMarked(room, cover);
      if (!(await holds(coverOffset, cover))) {
        await assertMarked(room, cover);
        return false;
      }
      await onMarker(true);
      for (const offset of offsets) await writeBytes(offset, chunkAt(body, offset));
      for (const offset of offsets) {
        if (await holds(offset, chunkAt(body, offset))) continue;
        await assertMarked(room, cover);
        return false;
      }
      if (leavesMarked) {
        if (tail.length > 0) await writeBytes(coverOffset, tail);
        return holds(coverOffset, tail);
      }
      await onMarker(false);
      await writeBytes(coverOffset, [...tail, WRITE_DONE]);
      return holds(coverOffset, [...tail, WRITE_DONE]);
    },

    async writeSpare(offsetBytes, bytes) {
      lacks.assertHas('macroWriting');
      await writeBytes(offsetBytes, bytes);
      return holds(offsetBytes, bytes);
    },

    async clear() {
      await beforeWrite({ part: 'macros' });
      try {
        await wire.ask([CommandId.resetMacros], { once: true });
      } catch (error) {
        if (!hasCode(error, 'unconfirmed')) throw error;
      }
    },
  };
}

import type { Size } from '../geometry';

const [EXTENSION, IMAGE, CONTROL_LABEL] = [0x21, 0x2c, 0xf9];

export interface GifImage extends Size {
  readonly delayMs: number;
  /** Its timing block, if it has one, and its pixels: views of the file. */
  readonly blocks: readonly Uint8Array[];
}

export interface GifIndex extends Size {
  /**
   * The bytes before the first block. Followed by one image's blocks, they make a GIF of that image
   * alone.
   */
  readonly head: Uint8Array;
  readonly images: readonly GifImage[];
}

/** Browsers play a delay of 0 or 10 ms as 100 ms, and GIFs are made for browsers. */
const toDelayMs = (hundredths: number): number => (hundredths > 1 ? hundredths * 10 : 100);

/** Finds the images without copying or decoding any. Throws a RangeError for a cut-off file. */
export function indexGif(buffer: ArrayBuffer): GifIndex {
  const [view, bytes] = [new DataView(buffer), new Uint8Array(buffer)];
  const word = (at: number): number => view.getUint16(at, true);
  const tableBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + tableBytes(view.getUint8(10));
  const head = bytes.subarray(0, at);
  const images: GifImage[] = [];
  let control: { block: Uint8Array; hundredths: number } | undefined;
  // Some programs leave out the byte that ends the file, and browsers play those.
  do {
    const [start, kind] = [at, view.getUint8(at)];
    if (kind !== EXTENSION && kind !== IMAGE) break;
    at += kind === IMAGE ? 11 + tableBytes(view.getUint8(at + 9)) : 2;
    for (let size; (size = view.getUint8(at++)) > 0;) at += size;
    const block = bytes.subarray(start, at);
    if (kind === IMAGE) {
      images.push({
        width: word(start + 5),
        height: word(start + 7),
        delayMs: toDelayMs(control?.hundredths ?? 0),
        blocks: control ? [control.block, block] : [block],
      });
      control = undefined;
    } else if (block[1] === CONTROL_LABEL) control = { block, hundredths: word(start + 4) };
  } while (at < bytes.length);
  return { width: word(6), height: word(8), head, images };
}

import type { Signature } from '../../../../protocol/formats/media/signature';

const viewOf = async (blob: Blob): Promise<DataView> => new DataView(await blob.arrayBuffer());

/** Each follows a format's lengths to its end, and reads past the end of a cut-off file. */
const WALKS: Partial<Record<Signature, (file: Blob) => Promise<unknown>>> = {
  PNG: async (file) => walkPng(await viewOf(file)),
  JPEG: async (file) => walkJpeg(await viewOf(file)),
  GIF: async (file) => walkGif(await viewOf(file)),
  BMP: async (file) => walkBmp(await viewOf(file)),
  MP4: walkMp4,
};

/** Decoders differ on such files: some fail, and some fill the rest with grey or black. */
export async function isCutOff(file: Blob, kind: Signature): Promise<boolean> {
  try {
    await WALKS[kind]?.(file);
    return false;
  } catch (error) {
    if (error instanceof RangeError) return true;
    throw error;
  }
}

function walkPng(view: DataView): void {
  const IEND = 0x49454e44;
  let at = 8;
  while (view.getUint32(at + 4) !== IEND) at += 12 + view.getUint32(at);
}

function walkJpeg(view: DataView): void {
  const [START_OF_SCAN, END_OF_IMAGE] = [0xffda, 0xffd9];
  let at = 2;
  // Segments are skipped whole, since one may hold a thumbnail with an end of its own.
  for (let marker; (marker = view.getUint16(at)) !== START_OF_SCAN;) {
    at += marker > 0xff00 && marker < 0xffff ? 2 + view.getUint16(at + 2) : 1;
  }
  while (view.getUint16(at) !== END_OF_IMAGE) at++;
}

function walkGif(view: DataView): void {
  const [EXTENSION, IMAGE] = [0x21, 0x2c];
  const tableBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + tableBytes(view.getUint8(10));
  // Some programs leave out the last byte, which ends the file, and browsers play those.
  do {
    const block = view.getUint8(at);
    if (block !== EXTENSION && block !== IMAGE) return;
    at += block === IMAGE ? 11 + tableBytes(view.getUint8(at + 9)) : 2;
    for (let size; (size = view.getUint8(at++)) > 0;) at += size;
  } while (at < view.byteLength);
}

function walkBmp(view: DataView): void {
  // Some programs write 0 here.
  view.getUint8(Math.max(view.getUint32(2, true), 1) - 1);
}

async function walkMp4(file: Blob): Promise<void> {
  const BOX_HEADER_BYTES = 8;
  for (let at = 0; at + BOX_HEADER_BYTES <= file.size;) {
    const view = await viewOf(file.slice(at, at + 16));
    const size = view.getUint32(0) === 1 ? Number(view.getBigUint64(8)) : view.getUint32(0);
    // Phones append data of their own, which is no box.
    const type = String.fromCharCode(...new Uint8Array(view.buffer, 4, 4));
    if (size < BOX_HEADER_BYTES || !/^[a-z]{4}$/.test(type)) return;
    at += size;
    if (at > file.size) throw new RangeError(`The ${type} box ends after the file`);
  }
}

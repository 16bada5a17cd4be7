import type { Signature } from '../../../../protocol/formats/media/signature';

const viewOf = async (blob: Blob): Promise<DataView> => new DataView(await blob.arrayBuffer());

/** Each follows a format's lengths to its end, and reads past the end of a cut-off file. */
const WALKS: Partial<Record<Signature, (file: Blob) => Promise<unknown>>> = {
  PNG: async (file) => walkPng(await viewOf(file)),
  JPEG: async (file) => walkJpeg(await viewOf(file)),
  BMP: async (file) => walkBmp(await viewOf(file)),
  MP4: walkMp4,
};

/**
 * Decoders differ on such files: some fail, and some fill the rest with grey or black.
 * A GIF is checked as it is indexed.
 */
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

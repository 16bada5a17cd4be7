const BOX_HEADER_BYTES = 8;

/** Whether one of an MP4's boxes ends after the file. Decoders differ on such files. */
export async function isVideoCutOff(file: Blob): Promise<boolean> {
  for (let at = 0; at + BOX_HEADER_BYTES <= file.size;) {
    const view = new DataView(await file.slice(at, at + 16).arrayBuffer());
    const isLarge = view.getUint32(0) === 1;
    if (isLarge && view.byteLength < 16) return true;
    const size = isLarge ? Number(view.getBigUint64(8)) : view.getUint32(0);
    // Phones append data of their own, which is no box.
    const type = String.fromCharCode(...new Uint8Array(view.buffer, 4, 4));
    if (size < BOX_HEADER_BYTES || !/^[a-z]{4}$/.test(type)) return false;
    at += size;
    if (at > file.size) return true;
  }
  return false;
}

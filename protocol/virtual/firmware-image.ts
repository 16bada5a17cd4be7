export interface FirmwareImage {
  readonly family: number;
  readonly blocks: number;
  /** What a virtual keyboard reports once it runs this. */
  readonly version: number;
}

/** A UF2 file for virtual keyboards. Like some makers' files, it has no end magic. */
export function buildFirmwareImage({ family, blocks, version }: FirmwareImage): Uint8Array {
  const view = new DataView(new ArrayBuffer(blocks * 512));
  for (let block = 0; block < blocks; block++) {
    const address = 0x08000000 + 256 * block;
    const words = [0x0a324655, 0x9e5d5157, 0x2000, address, 256, block, blocks, family, version];
    words.forEach((word, at) => view.setUint32(512 * block + 4 * at, word, true));
  }
  return new Uint8Array(view.buffer);
}

import { crc32, deflateSync } from 'node:zlib';

const word = (value: number) => [value >> 8, value & 0xff];

function long(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([long(data.length), body, long(crc32(body))]);
}

interface PngHeader {
  readonly width: number;
  readonly height: number;
  readonly isInterlaced?: boolean;
}

/** A PNG of 16-bit RGBA with these headers, whose pixels are this many zero bytes. */
export function blankPng(headers: readonly PngHeader[], zeroBytes: number) {
  const header = ({ width, height, isInterlaced = false }: PngHeader) =>
    Buffer.concat([long(width), long(height), Buffer.of(16, 6, 0, 0, Number(isInterlaced))]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...headers.map((each) => chunk('IHDR', header(each))),
    chunk('IDAT', deflateSync(Buffer.alloc(zeroBytes), { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A whole one, of the kind that takes the most memory for each pixel. */
export const deepPng = (width: number, height: number) =>
  blankPng([{ width, height }], (8 * width + 1) * height);

/** A JPEG of middle grey. Each block has only zeros, and the code for a zero is one bit. */
export function greyJpeg(
  width: number,
  height: number,
  { isProgressive = false, colors = 3 } = {},
) {
  const segment = (marker: number, ...body: number[]) =>
    Buffer.of(0xff, marker, ...word(body.length + 2), ...body);
  const each = (fields: number[]) =>
    Array.from({ length: colors }, (_, at) => [at + 1, ...fields]).flat();
  const table = (id: number) => segment(0xc4, id, 1, ...Array(15).fill(0), 0);
  const blocks = Math.ceil(width / 8) * Math.ceil(height / 8) * colors;
  return Buffer.concat([
    Buffer.of(0xff, 0xd8),
    segment(0xee, ...Buffer.from('Adobe\0'), 100, 0, 0, 0, 0, Number(colors === 3)),
    segment(0xdb, 0, ...Array(64).fill(1)),
    segment(
      isProgressive ? 0xc2 : 0xc0,
      8,
      ...word(height),
      ...word(width),
      colors,
      ...each([0x11, 0]),
    ),
    table(0x00),
    table(0x10),
    segment(0xda, colors, ...each([0]), 0, isProgressive ? 0 : 63, 0),
    Buffer.alloc(Math.ceil(blocks / (isProgressive ? 8 : 4))),
    Buffer.of(0xff, 0xd9),
  ]);
}

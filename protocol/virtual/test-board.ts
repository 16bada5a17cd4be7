import type { Key, Layouts, VersionedDefinition } from '../definitions/types';

const knob: Key = {
  row: 0,
  col: 0,
  x: 0,
  y: 0,
  w: 1,
  h: 1,
  r: 0,
  rx: 0,
  ry: 0,
  d: false,
  color: 'alpha',
  ei: 0,
};

/** The least that a virtual keyboard needs: a matrix, here with one knob. */
export function testBoard(rows = 6, cols = 15, labels?: Layouts['labels']): VersionedDefinition {
  return {
    version: 'v3',
    definition: {
      name: 'Test board',
      vendorProductId: 0x6b77_00ff,
      matrix: { rows, cols },
      layouts: { width: 1, height: 1, keys: [knob], optionKeys: {}, labels },
    },
  };
}

/** A report from hex bytes, filled up with zeros. */
export function fromHex(text: string): Uint8Array {
  const bytes = new Uint8Array(32);
  bytes.set(text.split(' ').map((byte) => parseInt(byte, 16)));
  return bytes;
}

/** Hex bytes without the trailing zeros. */
export function toHex(bytes: Uint8Array): string {
  const text = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');
  return text.replace(/( 00)+$/, '');
}

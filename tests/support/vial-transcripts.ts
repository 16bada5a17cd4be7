import { readFileSync } from 'node:fs';
import { fromHex } from '../../protocol/virtual/test-board';
import type { VialOptions } from '../../protocol/virtual/vial/build';
import { sharedPath } from './shared-data';

/** The real XZ of the transcripts' board, from its pages. */
export function transcriptDefinition(): Uint8Array {
  const text = readFileSync(sharedPath('firmware', 'vial-6.txt'), 'utf8');
  const section = text.slice(text.indexOf('# The definition'), text.indexOf('# Layout options'));
  const [size, ...pages] = [...section.matchAll(/^< (.*)$/gm)].map(([, hex]) => fromHex(hex!));
  return Buffer.concat(pages).subarray(0, Buffer.from(size!).readUInt32LE());
}

const LEDS = Array.from({ length: 12 }, () => [0, 0, 4, 0, 0])
  .with(7, [0xe0, 0x20, 1, 2, 14])
  .with(10, [0x38, 0x30, 2, 0xff, 0xff]);

/** The build that `vial-NAME.txt` was recorded from. */
export function transcriptBuild(name: string): VialOptions {
  const protocol = parseInt(name);
  const board = { protocol, uid: 0xf1e2d3c4b5a69788n, definition: transcriptDefinition() };
  if (name.endsWith('minimal')) {
    const none = { tapDances: 0, combos: 0, keyOverrides: 0, altRepeatKeys: 0 };
    return { ...board, ...none, encoders: 0, featureBits: 0, settings: [] };
  }
  return {
    ...board,
    unlockKeys: [
      [0, 0],
      [2, 14],
    ],
    encoders: 2,
    tapDances: 8,
    combos: 6,
    keyOverrides: protocol >= 5 ? 4 : 0,
    altRepeatKeys: protocol >= 6 ? 3 : 0,
    lighting: {
      effects: [1, 2, 3, 4, 6, 7, 8, 13, 14, 15, 16, 19, 20, 21, 24, 28, 43],
      highestBrightness: 200,
      leds: LEDS,
    },
  };
}

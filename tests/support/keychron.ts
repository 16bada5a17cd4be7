import { readFileSync } from 'node:fs';
import type { KeychronGeneration } from '../../protocol/virtual/keychron/build';
import type { BoardOptions } from '../../protocol/virtual/board';
import { definitionOf } from './hub-rig';
import { makerFile, readMakerFiles } from './maker-files';
import { sharedPath } from './shared-data';

const MACRO_BYTES = { he: 0x0a10, 'he-2026': 0x0874, wireless: 0x06a2 };

/** The keyboard of a transcript, with its real definition: a Q1 HE, or for `wireless` a V3 Max. */
export async function realKeychron(generation: KeychronGeneration): Promise<BoardOptions> {
  const { version, definition } =
    generation === 'wireless'
      ? makerFile(await readMakerFiles(), 'v3_max_ansi_encoder.json')
      : definitionOf(readFileSync(sharedPath('vendors', 'keychron-he-definition.json'), 'utf8'));
  return {
    definition: { version, definition },
    keychron: { generation },
    macroBufferSize: MACRO_BYTES[generation],
    customValues: {
      factory: { '3,1': [0xff], '3,2': [5], '3,3': [0x7f], '3,4': [0, 0xff] },
      brightnessLimit: 254,
      lastEffect: 24,
    },
  };
}

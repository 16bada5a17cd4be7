import { buildFirmwareImage } from '../firmware-image';
import type { DemoDesign } from './design';
import { seventyFive } from './seventy-five';

const FAMILY = 0x6b770080;
const PIXELS = { owidth: 320, oheight: 172 };

/** The 75% with a screen, a light matrix, an update to install, and a receiver in boot mode. */
export const studio: DemoDesign = {
  ...seventyFive,
  source: { ...seventyFive.source, productId: '0x0080' },
  firmware: {
    ...seventyFive.firmware,
    firmwareVersion: 0x104,
    partVersions: [0x104, 0x021, 0x021],
    hasBootPort: true,
    bundledFirmware: async () =>
      buildFirmwareImage({ family: FAMILY, blocks: 512, version: 0x110 }),
    config: {
      cdc: true,
      g24boot: true,
      matrixLighting: { rows: 7, cols: 7, cdc: true, importEnable: true },
      screen: {
        maxFgFileCount: 4,
        maxOutputSize: 32 * 2 ** 20,
        fileTypes: [
          { ...PIXELS, label: 'Animation', type: 'video', format: 'ANIM', animFramesLimit: 300 },
          { ...PIXELS, label: 'Custom image', type: 'image', format: 'ABKG' },
          { ...PIXELS, label: 'Theme image', type: 'image', format: 'ABKT' },
          { ...PIXELS, label: 'Slides', type: 'slider', format: 'ANPS' },
          { ...PIXELS, label: 'Theme', type: 'theme', format: 'ANIT', animFramesLimit: 300 },
        ],
      },
      firmware: '1.1.0',
      firmwareFile: 'studio-1.1.0.uf2',
      uf2Families: [FAMILY],
    },
  },
};

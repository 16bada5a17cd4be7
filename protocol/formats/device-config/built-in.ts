import type { DeviceConfig } from './schema';

const PIXELS = { owidth: 320, oheight: 172 };

const QK80_MK2: DeviceConfig = {
  name: 'QK80 MK2',
  vendorId: '0x514B',
  productId: '0x4D02',
  cdc: true,
  matrixLighting: { rows: 7, cols: 7, cdc: true, importEnable: true },
  screen: {
    // This limit is Keywright's own: items are flattened into the frames, so the keyboard sets
    // none.
    maxFgFileCount: 4,
    fileTypes: [
      { ...PIXELS, label: 'Custom image', type: 'image', format: 'ABKG' },
      { ...PIXELS, label: 'Theme image', type: 'image', format: 'ABKT' },
      { ...PIXELS, label: 'Custom animation', type: 'video', format: 'ANIM', animFramesLimit: 500 },
      { ...PIXELS, label: 'Theme animation', type: 'video', format: 'ANIT', animFramesLimit: 300 },
      { ...PIXELS, label: 'Custom slides', type: 'slider', format: 'ANPS' },
      { ...PIXELS, label: 'Theme slides', type: 'slider', format: 'ANPT' },
    ],
  },
  uf2Families: ['0x514B4D02', '0x514B4D50'],
};

export const BUILT_IN_CONFIGS: readonly DeviceConfig[] = [QK80_MK2];

import { readU32, u32 } from '../../bytes';
import type { ServiceContext } from '../driver';
import type { LayoutOptionService } from '../services';
import { CommandId, KeyboardValueId } from './ids';

export const layoutOptionService = ({
  wire,
  beforeWrite,
}: ServiceContext): LayoutOptionService => ({
  read: async () =>
    readU32(await wire.request([CommandId.getKeyboardValue, KeyboardValueId.layoutOptions]), 2),

  async write(bits) {
    await beforeWrite({ part: 'layoutOptions' });
    await wire.request([CommandId.setKeyboardValue, KeyboardValueId.layoutOptions, ...u32(bits)]);
  },
});

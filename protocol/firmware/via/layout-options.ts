import { readU32, u32 } from '../../bytes';
import type { ServiceContext } from '../driver';
import type { LayoutOptionService } from '../services';
import { CommandId, KeyboardValueId } from './ids';
import { readValue } from './requests';

/** Most firmware keeps only this much of the options, and all keeps at least this. */
const LOWEST_BYTE = 0xff;

export function layoutOptionService({
  wire,
  beforeWrite,
  lacks,
}: ServiceContext): LayoutOptionService {
  async function read(): Promise<number> {
    lacks.assertHas('layoutOptions');
    const bytes = await readValue(wire, [
      CommandId.getKeyboardValue,
      KeyboardValueId.layoutOptions,
    ]);
    return bytes ? readU32(bytes, 0) : lacks.found('layoutOptions');
  }

  return {
    read,

    async write(from, to) {
      lacks.assertHas('layoutOptionWriting');
      await beforeWrite({ part: 'layoutOptions' });
      const request = [CommandId.setKeyboardValue, KeyboardValueId.layoutOptions, ...u32(to)];
      for (let tries = 0; tries < 2; tries++) {
        const reply = await wire.ask(request, { always: true });
        const found = await read();
        const mayBeCut = reply !== undefined && ((from ^ to) & LOWEST_BYTE) === 0;
        if (found === to || found !== from || mayBeCut) return found;
      }
      return lacks.found('layoutOptionWriting');
    },
  };
}

import { readU16, u16 } from '../../bytes';
import type { Turn } from '../../layout/places';
import type { ServiceContext } from '../driver';
import type { EncoderService } from '../services';
import { VialCommand } from './ids';
import { askTagged, send } from './requests';

/** Unlike Vial's other numbers, these keycodes are big-endian. */
export function encoderService({ wire, beforeWrite }: ServiceContext): EncoderService {
  async function read({ layer, encoder, clockwise }: Turn): Promise<number | undefined> {
    const reply = await askTagged(wire, [VialCommand.getEncoder, layer, encoder]);
    return reply && readU16(reply, clockwise ? 2 : 0);
  }

  return {
    read,

    async write(turn, keycode) {
      await beforeWrite({ part: 'encoders' });
      const { layer, encoder, clockwise } = turn;
      await send(wire, [
        VialCommand.setEncoder,
        layer,
        encoder,
        Number(clockwise),
        ...u16(keycode),
      ]);
      return read(turn);
    },
  };
}

import { readU16, u16 } from '../../bytes';
import type { Turn } from '../../layout/places';
import type { ServiceContext } from '../driver';
import type { EncoderService } from '../services';
import { VialCommand } from './ids';
import { askTagged, send } from './requests';

/** Unlike Vial's other numbers, these keycodes are big-endian. */
export function encoderService({ wire, beforeWrite }: ServiceContext): EncoderService {
  async function readBoth(knob: Omit<Turn, 'clockwise'>): Promise<[number, number] | undefined> {
    const reply = await askTagged(wire, [VialCommand.getEncoder, knob.layer, knob.encoder]);
    return reply && [readU16(reply, 0), readU16(reply, 2)];
  }

  const read = async (turn: Turn): Promise<number | undefined> =>
    (await readBoth(turn))?.[Number(turn.clockwise)];

  return {
    read,
    readBoth,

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

import { readU16, u16 } from '../../bytes';
import type { Turn } from '../../layout/places';
import type { ServiceContext } from '../driver';
import type { EncoderService } from '../services';
import { CommandId } from './ids';
import { askTwice, readValue } from './requests';

const addressOf = ({ layer, encoder, clockwise }: Turn): number[] => [
  layer,
  encoder,
  Number(clockwise),
];

export function encoderService({ wire, beforeWrite, lacks }: ServiceContext): EncoderService {
  async function read(turn: Turn): Promise<number | undefined> {
    const header = [CommandId.getEncoder, ...addressOf(turn)];
    const bytes = await readValue(wire, header, { isOptional: true });
    return bytes && readU16(bytes, 0);
  }

  return {
    read,

    async write(turn, keycode) {
      lacks.assertHas('encoderWriting');
      await beforeWrite({ part: 'encoders' });
      const request = [CommandId.setEncoder, ...addressOf(turn), ...u16(keycode)];
      const reply = await askTwice(wire, request, { always: true });
      const found = await read(turn);
      return reply || found === undefined || found === keycode
        ? found
        : lacks.found('encoderWriting');
    },
  };
}

import { readU16, u16 } from '../../bytes';
import type { Turn } from '../../layout/places';
import type { ServiceContext } from '../driver';
import type { EncoderService } from '../services';
import { CommandId } from './ids';

const addressOf = ({ layer, encoder, clockwise }: Turn): number[] => [
  layer,
  encoder,
  Number(clockwise),
];

export const encoderService = ({ wire, beforeWrite }: ServiceContext): EncoderService => ({
  async read(turn) {
    const reply = await wire.ask([CommandId.getEncoder, ...addressOf(turn)]);
    return reply && readU16(reply, 4);
  },

  async write(turn, keycode) {
    await beforeWrite({ part: 'encoders' });
    return Boolean(await wire.ask([CommandId.setEncoder, ...addressOf(turn), ...u16(keycode)]));
  },
});

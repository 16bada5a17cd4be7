import { toHex } from '../../bytes';
import type { Wire } from '../../link/wire';
import { VialCommand } from './ids';
import { askUntilSame, fromLittle } from './requests';

export interface VialIdentity {
  readonly protocol: number;
  /** Names the model. It is 64 bits, as 16 hex digits. */
  readonly uid: string;
}

/** A small protocol number and a uid. VIA's version reply has the 9 in its third byte. */
export const mayBeIdentity = (reply: Uint8Array): boolean =>
  fromLittle(reply, 0, 4) < 0x80 && reply.subarray(4, 12).some((byte) => byte !== 0);

/** Undefined for firmware that is not Vial. */
export async function readIdentity(wire: Wire): Promise<VialIdentity | undefined> {
  const reply = await askUntilSame(wire, [VialCommand.getIdentity], mayBeIdentity);
  return (
    reply && {
      protocol: fromLittle(reply, 0, 4),
      uid: toHex(reply.slice(4, 12).reverse(), ''),
    }
  );
}

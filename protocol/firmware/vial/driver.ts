import { toHex } from '../../bytes';
import type { Wire } from '../../link/wire';
import type { Family } from '../driver';
import { viaDialect } from '../via/dialect';
import { viaDriver } from '../via/driver';
import { vialProblems } from './problems';

const VIAL_COMMAND = 0xfe;
/** What Vial firmware reports as its VIA protocol, whatever its age. */
const VIA_PROTOCOL = 9;
/** From this version of its own protocol, Vial numbers keycodes as VIA protocol 12 does. */
const RENUMBERED = 6;
const MAX_PROBES = 4;
const SERIAL_NUMBER_MARK = 'vial:f64c2b3c';

/** A small little-endian number and the keyboard's id, or else the probe's echo. */
function mayAnswerProbe(reply: Uint8Array): boolean {
  const hasId = reply.subarray(4, 12).some((byte) => byte !== 0);
  return !(reply[1] || reply[2] || reply[3]) && (hasId || reply[0] === VIAL_COMMAND);
}

/**
 * Vial's reply has no echo, so another program's reply could pass for it, and the numbering hangs
 * on it. It counts only when it comes twice in a row.
 */
async function readVialProtocol(wire: Wire): Promise<number | undefined> {
  let previous: string | undefined;
  for (let probe = 0; probe < MAX_PROBES; probe++) {
    const reply = await wire.ask([VIAL_COMMAND, 0], { matches: mayAnswerProbe });
    // Some vendors' firmware echoes what it does not know.
    const vialProtocol = reply?.[0] === VIAL_COMMAND ? undefined : reply?.[0];
    const answer = reply ? toHex(reply) : 'refused';
    if (answer === previous) return vialProtocol;
    previous = answer;
  }
  throw vialProblems.error('unclear-firmware');
}

/** Only what Vial has in common with VIA. Its macros and lighting are in forms of its own. */
export const vial: Family = {
  dialect: {
    ...viaDialect,
    nameOf: (request) => (request[0] === VIAL_COMMAND ? 'vial' : viaDialect.nameOf(request)),
  },

  async detect(candidate) {
    const base = await viaDriver(candidate);
    if (base.protocol !== VIA_PROTOCOL) return undefined;
    const vialProtocol = await readVialProtocol(candidate.wire);
    // A Vial keyboard whose replies were lost would be written in the wrong numbering.
    const isVialSerial = candidate.info.serialNumber?.includes(SERIAL_NUMBER_MARK);
    if (vialProtocol === undefined && isVialSerial) throw vialProblems.error('unclear-firmware');
    if (vialProtocol === undefined) return undefined;
    return {
      ...base,
      async readFirmware(definition) {
        const firmware = await base.readFirmware(definition);
        const numbering = vialProtocol >= RENUMBERED ? 12 : firmware.numbering;
        return { ...firmware, numbering, notices: [vialProblems.problem('vial')] };
      },
      services: (context) => ({ ...base.services(context), macros: undefined, values: undefined }),
    };
  },
};

import type { Family } from '../driver';
import { viaDriver } from '../via/driver';
import { vialDialect } from './dialect';
import { encoderService } from './encoders';
import { entryService, readBuild } from './entries';
import { readIdentity } from './identity';
import { keycodesOf } from './keycodes';
import { withVialRgb } from './lighting';
import { macroFactsOf } from './macros';
import { vialProblems } from './problems';
import { qmkSettingService } from './qmk-settings';

/** What Vial firmware reports as its VIA protocol, whatever its age. */
const VIA_PROTOCOL = 9;
const SERIAL_NUMBER_MARK = 'vial:f64c2b3c';

export const vial: Family = {
  dialect: vialDialect,

  async detect(candidate) {
    const { wire, info } = candidate;
    const base = await viaDriver(candidate);
    if (base.protocol !== VIA_PROTOCOL) return undefined;
    const identity = await readIdentity(wire);
    // A Vial keyboard whose replies were lost would be written in the wrong numbering.
    const hasVialSerial = info.serialNumber?.includes(SERIAL_NUMBER_MARK);
    if (!identity && hasVialSerial) throw vialProblems.error('unclear-firmware');
    if (!identity) return undefined;
    const build = await readBuild(wire);
    return {
      ...base,

      async readFirmware(definition) {
        const firmware = await base.readFirmware(definition);
        const { protocol, uid } = identity;
        const keycodes = keycodesOf(protocol, build);
        const macroFacts = macroFactsOf(protocol, keycodes.numbering, build);
        return { ...firmware, ...macroFacts, ...keycodes, notices: [], vial: { protocol, uid } };
      },

      services: (context) => ({
        ...base.services(context),
        encoders: encoderService(context),
        values: withVialRgb(context, base.services(context).values),
        entries: entryService(context, build.counts),
        qmkSettings: qmkSettingService(context),
      }),
    };
  },
};

import { vialModelName } from '../../product-name';
import type { Family, Firmware } from '../driver';
import { driverOfProtocol, viaDriver } from '../via/driver';
import { readOwnDefinition } from './definition';
import { vialDialect } from './dialect';
import { encoderService } from './encoders';
import { entryService, readBuild } from './entries';
import { readIdentity } from './identity';
import { VIA_PROTOCOL, VialProtocol } from './ids';
import { keycodesOf } from './keycodes';
import { withVialRgb } from './lighting';
import { findUnlocking } from './lock';
import { behindLock } from './locked-services';
import { macroFactsOf } from './macros';
import { vialProblems } from './problems';
import { qmkSettingService } from './qmk-settings';
import { vialSurvey } from './survey';

const SERIAL_NUMBER_MARK = 'vial:f64c2b3c';

function ifNewer(protocol: number): Pick<Firmware, 'isUnknown' | 'notices'> {
  const { newest } = VialProtocol;
  const isUnknown = protocol > newest;
  const notices = isUnknown ? [vialProblems.problem('newer-vial', { protocol, newest })] : [];
  return { isUnknown, notices };
}

export const vial: Family = {
  dialect: vialDialect,
  survey: vialSurvey,

  async detect(candidate) {
    const { wire, info } = candidate;
    const unlocking = await findUnlocking(wire);
    const base = unlocking ? driverOfProtocol(candidate, VIA_PROTOCOL) : await viaDriver(candidate);
    if (base.protocol !== VIA_PROTOCOL) return undefined;
    const identity = await readIdentity(wire);
    // A Vial keyboard whose replies were lost would be written in the wrong numbering.
    const hasVialSerial = info.serialNumber?.includes(SERIAL_NUMBER_MARK);
    if (!identity && hasVialSerial) throw vialProblems.error('unclear-firmware');
    if (!identity) return undefined;
    const build = await readBuild(wire);
    return {
      ...base,
      unlocking,
      model: vialModelName(identity.uid),
      readDefinition: () => readOwnDefinition(candidate),

      async readFirmware(definition) {
        const firmware = await base.readFirmware(definition);
        const { protocol, uid } = identity;
        const keycodes = keycodesOf(protocol, build);
        const macroFacts = macroFactsOf(protocol, keycodes.numbering, build);
        return {
          ...firmware,
          ...macroFacts,
          ...keycodes,
          ...ifNewer(protocol),
          vial: { protocol, uid },
        };
      },

      services: behindLock(identity.protocol, (context) => ({
        ...base.services(context),
        encoders: encoderService(context),
        values: withVialRgb(context, base.services(context).values),
        entries: entryService(context, build.counts),
        qmkSettings: qmkSettingService(context),
      })),
    };
  },
};

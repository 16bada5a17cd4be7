import type { Family } from '../driver';
import { vendor } from '../vendor/driver';
import { viaDialect } from '../via/dialect';
import { viaDriver } from '../via/driver';
import { savingEachValue, type UnsavedLighting } from './lighting';

/** Keychron and Lemokey. */
const VENDOR_IDS = [0x3434, 0x362d];

/** VIA, with a lighting save of its own. It is known by its vendor id, which costs no report. */
export const keychron: Family = {
  dialect: viaDialect,

  async detect(candidate) {
    if (!VENDOR_IDS.includes(candidate.info.vendorId)) return undefined;
    // A device config means the same here as on any other keyboard.
    const base = (await vendor.detect(candidate)) ?? (await viaDriver(candidate));
    const unsaved: UnsavedLighting = { isLost: false };
    return {
      ...base,
      services(context) {
        const services = base.services(context);
        return {
          ...services,
          values: services.values && savingEachValue(services.values, unsaved),
        };
      },
    };
  },
};

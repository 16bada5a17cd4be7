import type { Family, OwedSaves } from '../driver';
import { vendor } from '../vendor/driver';
import { viaDriver } from '../via/driver';
import type { Sizes } from './allowed';
import { analogProfileService } from './analog/service';
import { colorService, type FoundColors } from './colors';
import { defaultLayerService } from './default-layer';
import { keychronDialect } from './dialect';
import { guarded } from './guard';
import { isKeychronCommand, VENDOR_IDS } from './ids';
import { savingEachValue, type UnsavedLighting } from './lighting';
import { type KeychronContext, readFeatures } from './requests';
import { type FoundSettings, settingService } from './settings';
import { keychronSurvey } from './survey';

const NO_MATRIX = { rows: 0, cols: 0 };

/** Keychron's own saves are sent by their services, once those know the firmware. */
const ofVia = (owedSaves: OwedSaves): OwedSaves => ({
  ...owedSaves,
  list: async () => (await owedSaves.list()).filter(([id]) => !isKeychronCommand(id)),
});

/**
 * VIA, with a lighting save of its own, and whatever the firmware announces. That costs one report
 * before keys can be edited; each service asks for the rest when it is first used.
 */
export const keychron: Family = {
  dialect: keychronDialect,
  survey: keychronSurvey,

  async detect(candidate) {
    if (!VENDOR_IDS.includes(candidate.info.vendorId)) return undefined;
    // A device config means the same here as on any other keyboard.
    const base = (await vendor.detect(candidate)) ?? (await viaDriver(candidate));
    const sizes: Sizes = {};
    const features = await readFeatures(guarded(candidate.wire, sizes, NO_MATRIX));
    const unsaved: UnsavedLighting = { isLost: false };
    const found: FoundSettings & FoundColors = {};
    return {
      ...base,
      services(unguarded) {
        const wire = guarded(unguarded.wire, sizes, unguarded.definition.matrix);
        const context: KeychronContext = { ...unguarded, wire, features };
        const services = base.services({ ...context, owedSaves: ofVia(context.owedSaves) });
        return {
          ...services,
          ...(features.has('analog') && {
            analog: undefined,
            analogProfiles: analogProfileService(context),
          }),
          defaultLayer: defaultLayerService(context),
          values: services.values && savingEachValue(services.values, unsaved),
          deviceSettings: features.size > 0 ? settingService(context, found) : undefined,
          keyColors: features.has('colors') ? colorService(context, found) : undefined,
        };
      },
    };
  },
};

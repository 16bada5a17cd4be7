import { hubProblems } from '../contract/problems';
import {
  DEFINITION_ORIGINS,
  type DefinitionOrigin,
  type KeyboardIdentity,
  type ResolvedDefinition,
} from '../contract/state';
import type {
  Catalog,
  Definition,
  DefinitionVersion,
  VersionedDefinition,
} from '../definitions/types';
import type { Driver } from '../firmware/driver';
import type { HidDeviceInfo } from '../link/device-info';
import { messageOf } from '../problem';
import { toVendorProductId } from '../usb-id';
import { findDraft, listDrafts } from './drafts';
import { identityKey } from './identity';
import type { Store } from './store';

const CHOICES = 'definition-choices';

export interface DefinitionSource {
  readonly origin: DefinitionOrigin;
  readonly version: DefinitionVersion;
}

interface Plugged {
  readonly info: HidDeviceInfo;
  readonly identity: KeyboardIdentity;
}

/** Every place where a definition for a keyboard can be, best first. */
export function sourcesFor(required: DefinitionVersion): DefinitionSource[] {
  const versions = [required, required === 'v3' ? 'v2' : 'v3'] as const;
  return DEFINITION_ORIGINS.flatMap((origin) => versions.map((version) => ({ origin, version })));
}

/** Finds definitions: a virtual keyboard's, then drafts, the firmware's own, and the catalog. */
export class DefinitionLibrary implements Catalog {
  constructor(
    private readonly store: Store,
    private readonly catalog: Catalog,
    private readonly virtualDefinitions: () => VersionedDefinition[],
  ) {}

  async find(version: DefinitionVersion, id: number): Promise<Definition | undefined> {
    const own =
      this.virtualDefinitions().find(
        (entry) => entry.version === version && entry.definition.vendorProductId === id,
      ) ?? (await findDraft(this.store, version, id));
    return own?.definition ?? this.catalog.find(version, id);
  }

  /** The ids that have a definition here whatever the catalog holds. */
  async ownIds(): Promise<Record<DefinitionVersion, number[]>> {
    const ids: Record<DefinitionVersion, number[]> = { v2: [], v3: [] };
    for (const entry of [...this.virtualDefinitions(), ...(await listDrafts(this.store))]) {
      const id = entry.definition.vendorProductId;
      if (!ids[entry.version].includes(id)) ids[entry.version].push(id);
    }
    return ids;
  }

  /** The definition that the user chose for this keyboard, or else the best one. */
  async resolve(device: Plugged, driver: Driver): Promise<ResolvedDefinition | undefined> {
    const chosen = await this.store.get(CHOICES, identityKey(device.identity));
    const sources = sourcesFor(driver.definitionVersion);
    const lookUp = (source: DefinitionSource) => (): Promise<ResolvedDefinition | undefined> =>
      this.lookUp(device, source);
    const askFirmware = async (): Promise<ResolvedDefinition | undefined> => {
      const own = await driver.readDefinition?.();
      return own && { ...own, origin: 'keyboard' };
    };
    const attempts = [
      ...(chosen ? [lookUp(chosen as DefinitionSource)] : []),
      ...sources.filter(({ origin }) => origin !== 'catalog').map(lookUp),
      askFirmware,
      ...sources.filter(({ origin }) => origin === 'catalog').map(lookUp),
    ];
    const failures: unknown[] = [];
    for (const attempt of attempts) {
      // With the upstream out of reach, the other version may still be stored.
      const found = await attempt().catch((error: unknown) => void failures.push(error));
      if (found) return found;
    }
    if (failures.length > 0) throw failures[0];
    return undefined;
  }

  async lookUp(
    { info }: Plugged,
    { origin, version }: DefinitionSource,
  ): Promise<ResolvedDefinition | undefined> {
    const id = toVendorProductId(info);
    if (origin === 'virtual') {
      const own = info.virtual;
      return own?.version === version ? { origin, version, definition: own.definition } : undefined;
    }
    if (origin === 'draft') {
      const draft = await findDraft(this.store, version, id);
      return draft && { origin, ...draft };
    }
    try {
      const definition = await this.catalog.find(version, id);
      return definition && { origin, version, definition };
    } catch (error) {
      const params = { version, detail: messageOf(error) };
      throw hubProblems.error('definition-fetch-failed', params, error);
    }
  }

  remember(device: Plugged, { origin, version }: DefinitionSource): Promise<void> {
    const key = identityKey(device.identity);
    return this.store.write([{ collection: CHOICES, key, value: { origin, version } }]);
  }
}

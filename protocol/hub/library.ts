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

/** It comes from the catalog or from the keyboard's maker. */
export const isPublished = ({ origin }: Pick<ResolvedDefinition, 'origin'>): boolean =>
  origin === 'catalog' || origin === 'maker';

/**
 * Every place where a definition for a keyboard can be, best first. Among published files the
 * version counts first, since one of the other version has the wrong menus for this firmware.
 */
export function sourcesFor(required: DefinitionVersion): DefinitionSource[] {
  const versions = [required, required === 'v3' ? 'v2' : 'v3'] as const;
  const all = DEFINITION_ORIGINS.flatMap((origin) =>
    versions.map((version) => ({ origin, version })),
  );
  return [
    ...all.filter((source) => !isPublished(source)),
    ...versions.flatMap((version) =>
      all.filter((source) => isPublished(source) && source.version === version),
    ),
  ];
}

/** Finds definitions: a virtual keyboard's, then drafts, the firmware's own, and published ones. */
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
      ...sources.filter((source) => !isPublished(source)).map(lookUp),
      askFirmware,
      ...sources.filter(isPublished).map(lookUp),
    ];
    const failures: unknown[] = [];
    for (const attempt of attempts) {
      // With the upstream out of reach, the maker may answer, or the other version be stored.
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
      if (origin === 'maker') {
        const file = await this.catalog.findMakerFile?.(version, id);
        return file && { origin, version, ...file };
      }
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

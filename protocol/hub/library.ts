import { hubProblems } from '../contract/problems';
import type { DefinitionHosts } from '../contract/site';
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
import { KeywrightError, messageOf, type Problem, toProblem } from '../problem';
import { hasName, isChip, namesAgree } from '../product-name';
import { toVendorProductId } from '../usb-id';
import {
  type Choice,
  type Chooser,
  choosing,
  claiming,
  type DefinitionSource,
  findChoice,
  type StoredChoice,
  findModelChoice,
  storingChoice,
} from './definition-choices';
import { type Draft, draftFor, draftsWithIds, findDraft, listDrafts, storingDraft } from './drafts';
import { hasSameMatrix, isMeantFor, withOwnFeatures } from './own-definition';
import type { Store, StoreWrite } from './store';

interface Plugged {
  readonly info: HidDeviceInfo;
  readonly identity: KeyboardIdentity;
}

type Found = ResolvedDefinition & DefinitionSource;

type Own = VersionedDefinition & { readonly model: string };

/** What a connection met on its way to a definition. */
export interface Lookup {
  /** The version that the firmware wants. */
  readonly version?: DefinitionVersion;
  /** The definition that the firmware carries, and the model that it names. */
  readonly own?: Own;
  /** These have the keyboard's ids, and may well be another model's. */
  readonly passedOver: Found[];
  readonly failures: { readonly origin: DefinitionOrigin; readonly detail: string }[];
}

export const chooserFor = ({ info, identity }: Plugged): Chooser => ({
  ...info,
  serialNumber: identity.serialNumber,
});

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

/** A chip's ids are published for one model, and used by many. */
const isOtherModel = (info: HidDeviceInfo, { name }: Definition): boolean =>
  isChip(info) && hasName(info) && !namesAgree(name, info.productName);

const asFound = (draft: Draft): Found => ({ origin: 'draft', ...draft });

/** Finds definitions: a virtual keyboard's, then drafts, the firmware's own, and published ones. */
export class DefinitionLibrary implements Catalog {
  readonly #lookups = new WeakMap<Plugged, Lookup>();

  constructor(
    private readonly store: Store,
    readonly catalog: Catalog,
    readonly hosts: DefinitionHosts,
    private readonly plugged: () => HidDeviceInfo[],
  ) {}

  async find(version: DefinitionVersion, id: number): Promise<Definition | undefined> {
    const own =
      this.#virtualDefinitions().find(
        (entry) => entry.version === version && entry.definition.vendorProductId === id,
      ) ?? (await findDraft(this.store, { version, vendorProductId: id }));
    return own?.definition ?? this.catalog.find(version, id);
  }

  /** The ids that have a definition here whatever the catalog holds. */
  async ownIds(): Promise<Record<DefinitionVersion, number[]>> {
    const ids: Record<DefinitionVersion, number[]> = { v2: [], v3: [] };
    for (const entry of [...this.#virtualDefinitions(), ...(await listDrafts(this.store))]) {
      const id = entry.definition.vendorProductId;
      if (!ids[entry.version].includes(id)) ids[entry.version].push(id);
    }
    return ids;
  }

  /** The definition that the user chose for this keyboard, or else the best one. */
  async resolve(device: Plugged, driver: Driver): Promise<ResolvedDefinition | undefined> {
    const lookup: Lookup = { version: driver.definitionVersion, passedOver: [], failures: [] };
    const carried = await driver.readDefinition?.();
    if (carried && 'definition' in carried) {
      const own = { ...carried, model: driver.model };
      this.#lookups.set(device, { ...lookup, own });
      const preferred = await this.#preferredTo(own, device);
      return preferred ? withOwnFeatures(preferred, own) : { ...carried, origin: 'keyboard' };
    }
    // A virtual keyboard whose own definition fails is to behave as a real one would.
    const sources = sourcesFor(driver.definitionVersion).filter(
      ({ origin }) => !carried || origin !== 'virtual',
    );
    const consider = (source: DefinitionSource) => (): Promise<Found | undefined> =>
      this.#consider(device, source, lookup);
    // If the choice cannot be read, the connection fails: any other definition may be the wrong one.
    const chosen = await findChoice(this.store, chooserFor(device));
    const attempts = [async () => chosen && this.#chosen(device, chosen), ...sources.map(consider)];
    const failures: unknown[] = carried ? [new KeywrightError(carried.problem)] : [];
    let found: ResolvedDefinition | undefined;
    for (const attempt of attempts) {
      // With the upstream out of reach, the maker may answer, or the other version be stored.
      found ??= await attempt().catch((error: unknown) => void failures.push(error));
    }
    this.#lookups.set(device, lookup);
    if (!found && failures.length > 0) throw failures[0];
    return found;
  }

  lastLookup(device: Plugged): Lookup {
    return this.#lookups.get(device) ?? { passedOver: [], failures: [] };
  }

  /** All that have the keyboard's ids, and the first reason why some may be missing. */
  async candidates(device: Plugged): Promise<{ found: Found[]; problem?: Problem }> {
    const found: Found[] = [];
    let problem: Problem | undefined;
    const { own } = this.lastLookup(device);
    for (const source of sourcesFor('v3')) {
      if (own && source.origin === 'virtual') continue;
      try {
        found.push(...(await this.#allIn(device, source)));
      } catch (error) {
        problem ??= toProblem(error);
      }
    }
    return { found, problem };
  }

  async lookUp(device: Plugged, source: DefinitionSource): Promise<Found | undefined> {
    const all = await this.#allIn(device, source);
    if (source.slot === undefined && all.length === 1) return all[0];
    return all.find(({ slot }) => slot === source.slot);
  }

  remember(device: Plugged, choice: Choice): Promise<void> {
    return this.store.write(choosing(chooserFor(device), choice));
  }

  /** For a keyboard that carries a definition. Without `found`, the choice is that one. */
  rememberForModel(own: Own, found?: Found): Promise<void> {
    const { origin, version, slot, definition } =
      found ?? ({ ...own, origin: 'keyboard', slot: undefined } as const);
    const choice = { origin, version, slot, name: definition.name };
    return this.store.write([storingChoice(own.model, choice)]);
  }

  /** The user's choice or draft, if it is for this keyboard and not merely for its ids. */
  async #preferredTo(own: Own, device: Plugged): Promise<Found | undefined> {
    // The keyboard's own definition needs no network, so a catalog that fails is passed over.
    const stored = (source: DefinitionSource): Promise<Found | undefined> =>
      this.lookUp(device, source).catch(() => undefined);
    const choice = await findModelChoice(this.store, own.model);
    if (choice?.origin === 'keyboard') return undefined;
    const chosen = choice && (await stored({ ...choice, origin: choice.origin }));
    const isStillChosen = chosen && chosen.definition.name === choice.name;
    if (isStillChosen && hasSameMatrix(chosen.definition, own.definition)) return chosen;

    // One from QMK's data was only ever a way out for a keyboard without a definition.
    const forIds = (await findChoice(this.store, chooserFor(device)))?.value;
    const id = toVendorProductId(device.info);
    const drafts = [
      ...(await draftsWithIds(this.store, 'v2', id)),
      ...(await draftsWithIds(this.store, 'v3', id)),
    ].filter(({ model = own.model }) => model === own.model);
    const isOfCatalog = forIds && forIds.origin !== 'qmk' && isPublished(forIds);
    const isChosen = ({ version, slot }: Draft): boolean =>
      forIds?.origin === 'draft' && forIds.version === version && forIds.slot === slot;
    return [
      isOfCatalog ? await stored(forIds) : undefined,
      ...[...drafts.filter(isChosen), ...drafts].map(asFound),
    ].find((each) => each && isMeantFor(each.definition, own.definition, device.info.productName));
  }

  async #chosen(device: Plugged, chosen: StoredChoice): Promise<ResolvedDefinition | undefined> {
    const { value } = chosen;
    if (value.origin === 'qmk') return value;
    // A choice without a slot is of the draft without one, and not of whichever is left.
    const found = (await this.#allIn(device, value)).find(({ slot }) => slot === value.slot);
    if (!found) return undefined;
    const draft = found.origin === 'draft' ? this.#claiming(device, found as Found & Draft) : [];
    await this.#note([...claiming(chooserFor(device), chosen), ...draft]);
    return found;
  }

  /** The source's definition, if it can be taken for this keyboard's without asking. */
  async #consider(
    device: Plugged,
    source: DefinitionSource,
    lookup: Lookup,
  ): Promise<Found | undefined> {
    const { info } = device;
    const id = toVendorProductId(info);
    if (source.origin === 'draft') {
      const drafts = await draftsWithIds(this.store, source.version, id);
      const others = this.plugged().filter(
        (each) => !each.virtual && toVendorProductId(each) === id,
      );
      const draft = draftFor(info, drafts, others);
      if (draft) await this.#note(this.#claiming(device, draft));
      else lookup.passedOver.push(...drafts.map(asFound));
      return draft && asFound(draft);
    }
    const found = await this.lookUp(device, source).catch((error: unknown) => {
      const detail = messageOf(error instanceof Error ? (error.cause ?? error) : error);
      lookup.failures.push({ origin: source.origin, detail });
      throw error;
    });
    if (!found || !isPublished(found) || !isOtherModel(info, found.definition)) return found;
    lookup.passedOver.push(found);
    return undefined;
  }

  /** With a chip's ids, a draft belongs to the first keyboard that uses it. */
  #claiming({ info }: Plugged, draft: Draft): StoreWrite[] {
    if (!isChip(info) || !hasName(info) || draft.productName !== undefined) return [];
    return [storingDraft({ ...draft, productName: info.productName })];
  }

  /** A full disk is no reason to keep the user from their keyboard. The next connection tries again. */
  async #note(writes: readonly StoreWrite[]): Promise<void> {
    if (writes.length > 0) await this.store.write(writes).catch(() => undefined);
  }

  async #allIn({ info }: Plugged, { origin, version }: DefinitionSource): Promise<Found[]> {
    const id = toVendorProductId(info);
    if (origin === 'virtual') {
      const own = info.virtual;
      return own?.version === version ? [{ origin, version, definition: own.definition }] : [];
    }
    if (origin === 'draft') return (await draftsWithIds(this.store, version, id)).map(asFound);
    try {
      if (origin === 'maker') {
        const file = await this.catalog.findMakerFile?.(version, id);
        return file ? [{ origin, version, ...file }] : [];
      }
      const definition = await this.catalog.find(version, id);
      return definition ? [{ origin, version, definition }] : [];
    } catch (error) {
      const params = { version, detail: messageOf(error) };
      throw hubProblems.error('definition-fetch-failed', params, error);
    }
  }

  #virtualDefinitions(): VersionedDefinition[] {
    return this.plugged().flatMap(({ virtual }) => virtual ?? []);
  }
}

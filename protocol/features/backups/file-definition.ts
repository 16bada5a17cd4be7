import { isOpenFile } from '../../contract/open-file';
import type { ResolvedDefinition } from '../../contract/state';
import { NO_USB_IDS } from '../../definitions/check';
import type { Catalog, Definition } from '../../definitions/types';
import type { QmkSource } from '../../formats/qmk/data';
import type { HubContext } from '../../hub/context';
import { listQmkChoices } from '../../hub/definition-choices';
import { listDrafts } from '../../hub/drafts';
import { isPublished, sourcesFor } from '../../hub/library';
import type { Store } from '../../hub/store';
import type { Board } from '../../layout/board';
import { versionFor } from '../../layout/open/board';
import { type FileFacts, fitsMatrix } from '../../layout/open/facts';
import { openProblems as problems } from '../../layout/open/problems';
import { drawnByQmk, showsSameKeys } from '../../layout/qmk/drawn';
import { goesByName } from '../../layout/qmk/fit';
import { standingOf } from '../../layout/vil/uid';
import { messageOf, type Problem } from '../../problem';
import { isChip, namesAgree, vialModelName } from '../../product-name';
import { fromVendorProductId, toVendorProductId } from '../../usb-id';
import { listKeptDefinitions } from './history/kept-definitions';

/** Where a file's definition can be. Nothing is written to the store. */
export interface DefinitionSources {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly connected: readonly (Board & { readonly definition: ResolvedDefinition })[];
}

export interface FileDefinition {
  readonly definition?: ResolvedDefinition;
  readonly notes: readonly Problem[];
}

export const sourcesOf = (hub: HubContext): DefinitionSources => ({
  store: hub.store,
  catalog: hub.library.catalog,
  connected: hub.devices
    .all()
    .filter(({ identity }) => !isOpenFile(identity))
    .flatMap((device) => device.connected()?.state ?? []),
});

/** The definition for `openLayout`. A lookup that fails is a note, since a file opens without one. */
export async function definitionForFile(
  sources: DefinitionSources,
  facts: FileFacts,
): Promise<FileDefinition> {
  if (facts.qmk) return definitionForKeymap(sources, facts, facts.qmk);
  const local = await localDefinitionFor(sources, facts);
  const { vendorProductId: id = NO_USB_IDS, name } = facts;
  // Many Vial keyboards share USB ids, so a published definition with the same ones says nothing.
  if (local || facts.vial || id === NO_USB_IDS) return { definition: local, notes: [] };
  let failure: Problem | undefined;
  for (const { origin, version } of sourcesFor(versionFor(facts)).filter(isPublished)) {
    try {
      const { catalog } = sources;
      const found =
        origin === 'maker'
          ? await catalog.findMakerFile?.(version, id)
          : await catalog.find(version, id).then((definition) => definition && { definition });
      if (!found) continue;
      const keyboard = found.definition.name;
      const isNamesake = hasName(found.definition, name);
      if (!isNamesake && needsName(facts)) continue;
      if (fitsMatrix(facts, found.definition.matrix)) {
        const params = { name: name ?? '', keyboard };
        const notes = isNamesake ? [] : [problems.problem('definition-other-name', params)];
        return { definition: { origin, version, ...found }, notes };
      }
      failure ??= problems.problem('definition-other-matrix', { name: keyboard });
    } catch (error) {
      failure ??= problems.problem('definition-unreached', { detail: messageOf(error) });
    }
  }
  return { notes: failure && facts.geometry === undefined ? [failure] : [] };
}

/** A published definition names the maker's keys. Where none suits, QMK's own data draws the keyboard. */
async function definitionForKeymap(
  sources: DefinitionSources,
  facts: FileFacts,
  source: QmkSource,
): Promise<FileDefinition> {
  const { keyboard, layout, areIdsShared } = source;
  const { definition: found } = await definitionForFile(sources, { ...facts, qmk: undefined });
  const isOwn = found && (!areIdsShared || goesByName(keyboard, found.definition.name));
  if (isOwn && showsSameKeys(found.definition, source)) return { definition: found, notes: [] };
  const qmk = {
    folder: keyboard.folder,
    layout: layout.name,
    productName: keyboard.name,
    areIdsShared,
  };
  return { definition: { origin: 'qmk', ...drawnByQmk(source), qmk }, notes: [] };
}

/** A connected keyboard's of the file's model, or one that is stored. It needs no network. */
export async function localDefinitionFor(
  { store, connected }: DefinitionSources,
  facts: FileFacts,
): Promise<ResolvedDefinition | undefined> {
  const fits = ({ definition }: ResolvedDefinition): boolean =>
    fitsMatrix(facts, definition.matrix);
  const drafts = (await listDrafts(store)).map((draft) => ({ origin: 'draft' as const, ...draft }));
  if (facts.vial) {
    const uid = BigInt(`0x${facts.vial.uid}`);
    const isOfUid = (own: string | undefined): boolean =>
      own !== undefined &&
      /^[0-9a-f]{16}$/.test(own) &&
      standingOf(uid, { vial: { uid: own, protocol: 0 } }) !== 'other';
    const isOfModel = ({ model }: { model?: string }): boolean =>
      isOfUid(model?.replace(vialModelName(''), ''));
    const kept = (await listKeptDefinitions(store)).filter(isOfModel);
    return [
      ...connected.filter(({ vial }) => isOfUid(vial?.uid)).map(({ definition }) => definition),
      ...kept.map(({ definition }) => ({ origin: 'keyboard', version: 'v2', definition }) as const),
      ...drafts.filter(isOfModel),
    ].find(fits);
  }
  const { vendorProductId: id = NO_USB_IDS, name } = facts;
  if (id === NO_USB_IDS) return undefined;
  const version = versionFor(facts);
  const stored = [
    ...drafts.filter((draft) => draft.model === undefined),
    ...(await listQmkChoices(store)).map(({ value }) => value),
  ].filter(({ definition }) => definition.vendorProductId === id);
  const all: ResolvedDefinition[] = [
    ...connected
      .filter((board) => !board.vial && toVendorProductId(board) === id)
      .map(({ definition }) => definition),
    ...stored.filter((each) => each.version === version),
    ...stored.filter((each) => each.version !== version),
  ].filter(fits);
  return (
    all.find(({ definition }) => definition.name === name) ??
    all.find(({ definition }) => hasName(definition, name)) ??
    // A definition from QMK's data was chosen for one keyboard, and many others have its ids.
    all.find(({ origin }) => origin !== 'qmk' && !needsName(facts))
  );
}

/** A chip's ids are many models', and a file that has its own shape is better off with that. */
const needsName = ({ vendorProductId = NO_USB_IDS, geometry }: FileFacts): boolean =>
  isChip(fromVendorProductId(vendorProductId)) || geometry !== undefined;

/** A file without a name contradicts no definition. */
function hasName({ name: own, dynamicName }: Definition, name: string | undefined): boolean {
  return !name || [own, ...(dynamicName?.options ?? [])].some((each) => namesAgree(each, name));
}

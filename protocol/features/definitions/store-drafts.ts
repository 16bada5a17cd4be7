import { listQmkChoices, type QmkChoice, storingChoice } from '../../hub/definition-choices';
import { type Draft, listDrafts, placeDraft, storingDraft } from '../../hub/drafts';
import type { Store } from '../../hub/store';
import type { Problem } from '../../problem';
import { namesAgree } from '../../product-name';
import { draftProblems } from './problems';

export interface StoredDraft {
  readonly draft: Draft;
  /** Says which draft it has replaced, if any. */
  readonly replacement?: Problem;
}

/** A real definition is better than one from QMK's data, unless it may be another keyboard's. */
const outranks = ({ definition }: Draft, { qmk, definition: chosen }: QmkChoice): boolean =>
  definition.vendorProductId === chosen.vendorProductId &&
  (!qmk.areIdsShared ||
    [qmk.productName, chosen.name].some((name) => namesAgree(definition.name, name)));

/** Stores all of these new drafts, or none. */
export async function storeDrafts(store: Store, added: readonly Draft[]): Promise<StoredDraft[]> {
  const held = await listDrafts(store);
  const placed = added.map((each) => placeDraft(each, held));
  const outranked = (await listQmkChoices(store)).filter(({ value }) =>
    added.some((draft) => outranks(draft, value)),
  );
  await store.write([
    ...placed.map(({ draft }) => storingDraft(draft)),
    ...outranked.map(({ key }) => storingChoice(key, undefined)),
  ]);
  return placed.map(({ draft, replaced }) => ({
    draft,
    replacement:
      replaced &&
      draftProblems.problem('replaces-draft', {
        file: draft.fileName,
        name: replaced.definition.name,
        other: replaced.fileName,
      }),
  }));
}

export async function storeDraft(store: Store, draft: Draft): Promise<StoredDraft> {
  const [stored] = await storeDrafts(store, [draft]);
  return stored!;
}

import { NO_USB_IDS } from '../../definitions/check';
import { listQmkChoices, type QmkChoice, storingChoice } from '../../hub/definition-choices';
import { type Draft, listDrafts, placeDraft, storingDraft } from '../../hub/drafts';
import type { Store } from '../../hub/store';
import type { Problem } from '../../problem';
import { namesAgree } from '../../product-name';
import { draftProblems } from './problems';

/** What the user should hear of a draft that was added. */
export interface DraftNews {
  /** Says which draft it has replaced, if any. */
  readonly replacement?: Problem;
  /** Names a keyboard with its ids that will not use it. */
  readonly caveat?: Problem;
}

export interface StoredDraft extends DraftNews {
  readonly draft: Draft;
}

const isRival = ({ definition }: Draft, choice: QmkChoice): boolean =>
  definition.vendorProductId === choice.definition.vendorProductId;

/** A real definition is better than one from QMK's data, unless it may be another keyboard's. */
function outranks(draft: Draft, choice: QmkChoice): boolean {
  const names = [choice.qmk.productName, choice.definition.name];
  const isNamesake = names.some((name) => namesAgree(draft.definition.name, name));
  return isRival(draft, choice) && (isNamesake || !choice.qmk.areIdsShared);
}

/** Stores all of these new drafts, or none. */
export async function storeDrafts(store: Store, added: readonly Draft[]): Promise<StoredDraft[]> {
  const held = await listDrafts(store);
  const placed = added.map((each) => placeDraft(each, held));
  const choices = await listQmkChoices(store);
  const outranked = choices.filter(({ value }) => added.some((draft) => outranks(draft, value)));
  await store.write([
    ...placed.map(({ draft }) => storingDraft(draft)),
    ...outranked.map(({ key }) => storingChoice(key, undefined)),
  ]);
  return placed.map(({ draft, replaced }) => {
    const file = draft.fileName;
    const staying = choices.find((each) => !outranked.includes(each) && isRival(draft, each.value));
    return {
      draft,
      replacement:
        replaced &&
        draftProblems.problem('replaces-draft', {
          file,
          name: replaced.definition.name,
          other: replaced.fileName,
        }),
      caveat:
        draft.definition.vendorProductId === NO_USB_IDS
          ? draftProblems.problem('no-usb-ids', { file })
          : staying &&
            draftProblems.problem('choice-stays', { file, name: staying.value.qmk.productName }),
    };
  });
}

export async function storeDraft(store: Store, draft: Draft): Promise<StoredDraft> {
  const [stored = { draft }] = await storeDrafts(store, [draft]);
  return stored;
}

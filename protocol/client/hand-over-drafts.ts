import type { Client } from './client';
import type { Store } from '../hub/store';
import { listQmkChoices, storingChoice } from '../hub/definition-choices';
import { listDrafts, placeDraft, saveDraft } from '../hub/drafts';
import { draftProblems } from '../features/definitions/problems';

/**
 * Copies a page's new drafts to the daemon, each once. The page keeps them for the next time that
 * it owns the keyboards. Nothing says which of two is newer, so the daemon's own is not replaced.
 */
export async function handOverDrafts(store: Store, daemon: Client): Promise<void> {
  const drafts = (await listDrafts(store)).filter(({ isHandedOver }) => !isHandedOver);
  if (drafts.length === 0) return;
  const held = await daemon.call('definitions.listDrafts', {});
  const rivals: string[] = [];
  for (const draft of drafts) {
    const { fileName, definition, productName } = draft;
    const text = JSON.stringify(definition);
    const own = placeDraft(draft, held).replaced;
    const files = [{ fileName, text, productName }];
    if (!own) await daemon.call('definitions.importDrafts', { files });
    else if (JSON.stringify(own.definition) !== text) rivals.push(fileName);
    await saveDraft(store, { ...draft, isHandedOver: true });
  }
  if (rivals.length > 0) throw draftProblems.error('daemon-has-own', { files: rivals.join(', ') });
}

/** Likewise for what the user chose from QMK's data. */
export async function handOverQmkChoices(store: Store, daemon: Client): Promise<void> {
  for (const { key, value } of await listQmkChoices(store)) {
    if (value.isHandedOver) continue;
    const text = JSON.stringify(value.definition);
    await daemon.call('definitions.adoptQmkChoice', { text, qmk: value.qmk });
    await store.write([storingChoice(key, { ...value, isHandedOver: true })]);
  }
}

import type { Client } from '../../protocol/client/client';
import { handOverDrafts, handOverQmkChoices } from '../../protocol/client/hand-over-drafts';
import { changePrivacy } from '../../protocol/features/backups/history/forget';
import { merged, type Privacy } from '../../protocol/features/backups/history/privacy';
import { handOver } from '../../protocol/features/handover/hand-over';
import { chooserOf, choosing, type QmkChoice } from '../../protocol/hub/definition-choices';
import { openBrowserStore } from './browser-store';

/** Gives the daemon what this browser stored while it owned the keyboards. */
export async function handOverStore(daemon: Client): Promise<void> {
  const store = await openBrowserStore();
  await handOver(store, (batch) => daemon.call('history.import', batch));
  await handOverQmkChoices(store, daemon);
  await handOverDrafts(store, daemon);
}

/**
 * Copies the daemon's choices about storing macros into this browser. Without the daemon, the page
 * must not store macros that the user asked to keep out of the history.
 */
export async function copyPrivacy(choices: Privacy): Promise<void> {
  await changePrivacy(await openBrowserStore(), (own) => merged(choices, own));
}

/** Copies a choice from QMK's data into this browser, for when the daemon is gone. */
export async function copyQmkChoice(choice: QmkChoice): Promise<void> {
  const store = await openBrowserStore();
  await store.write(choosing(chooserOf(choice), { ...choice, isHandedOver: true }));
}

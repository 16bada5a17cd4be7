import { type Journals, modelIn } from '../../hub/journals';
import type { Store } from '../../hub/store';
import { handOverPresets } from '../actuation/preset-store';
import { archiveOf } from '../backups/history/archive';
import { earlyJournals } from '../backups/history/early-layers';
import { loadJournals } from '../backups/history/interrupted-loads';
import { handOverDefinitions } from '../backups/history/kept-definitions';
import { flushNotes } from '../backups/history/keyboard-history';
import {
  knownFromSnapshots,
  listKnown,
  newKnownKey,
  removingRecoveries,
  storingKnown,
} from '../backups/history/known-keyboards';
import { readPrivacy } from '../backups/history/privacy';
import { handOverMatches } from '../backups/move/matches';
import { handOverNicknames } from '../keyboard-names/hand-over';
import { macroJournals } from '../macros/journal';
import { handOverProfiles } from '../profiles/shelf';
import { handOverSystems } from '../systems/hand-over';
import type { Handover } from './batch';

/** Few enough for one message, also from the largest keyboards. */
const BATCH = 4;

/**
 * Moves a page's history, profiles, journals and presets to the daemon, and copies its keyboards'
 * names and Mac/Windows layers. Nothing is removed here until it is stored there.
 */
export async function handOver(
  store: Store,
  send: (batch: Handover) => Promise<unknown>,
): Promise<void> {
  const archive = archiveOf(store);
  const choices = await readPrivacy(store);
  const nothing: Handover = { macros: choices.macros, snapshots: [], loads: [] };
  await send({ ...nothing, privacy: choices });
  async function move<Value>(
    journals: Journals<Value>,
    batchOf: (value: Value, model: string) => Partial<Handover>,
  ): Promise<void> {
    for (const entry of await journals.all(store)) {
      await send({ ...nothing, ...batchOf(entry.value, modelIn(entry.key)) });
      await store.write([journals.removing(entry)]);
    }
  }
  await move(macroJournals, (save, model) => ({ macroSaves: [{ ...save, model }] }));
  await move(loadJournals, (load, model) => ({ loads: [{ ...load, model }] }));
  await move(earlyJournals, ({ entry, file }) => ({ snapshots: [{ entry, file }] }));
  await handOverMatches(store, (each) => send({ ...nothing, matches: [each] }));
  await handOverPresets(store, (each) => send({ ...nothing, presets: [each] }));
  await handOverDefinitions(store, (each) => send({ ...nothing, definitions: [each] }));
  await handOverProfiles(store, (each) => send({ ...nothing, profiles: [each] }));
  await handOverNicknames(store, (each) => send({ ...nothing, nicknames: [each] }));
  await handOverSystems(store, (each) => send({ ...nothing, systems: [each] }));
  await flushNotes(store);
  const models = new Set<string>();
  for (;;) {
    const { entries } = await archive.page(undefined, BATCH);
    if (entries.length === 0) break;
    for (const { model } of entries) {
      if (!models.has(model)) await ensureKnown(store, model);
      models.add(model);
    }
    const snapshots = await Promise.all(entries.map(({ id }) => archive.find(id)));
    await send({ ...nothing, snapshots: snapshots.filter((found) => found !== undefined) });
    await archive.remove(entries);
  }
  for (const { key, value } of await listKnown(store)) {
    await send({ ...nothing, keyboards: [{ ...value, model: modelIn(key) }] });
    await store.write([storingKnown(key, undefined)]);
  }
}

/** The first release kept snapshots without a record of their keyboard. */
async function ensureKnown(store: Store, model: string): Promise<void> {
  if ((await listKnown(store, model)).length > 0) return;
  const known = await knownFromSnapshots(store, model);
  await store.write([storingKnown(newKnownKey(model), known), ...removingRecoveries(model)]);
}

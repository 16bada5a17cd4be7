import * as z from 'zod/mini';
import type { HubContext } from '../../hub/context';
import { journalKey, type Journals, ownerOf } from '../../hub/journals';
import type { Store } from '../../hub/store';
import { formatUsbIds } from '../../usb-id';
import { adoptPreset, handOverPresets, preset } from '../actuation/preset-store';
import { macroJournals, storedJournal } from '../macros/journal';
import { refreshMacros } from '../macros/write';
import { archiveOf } from '../backups/history/archive';
import { earlyJournals } from '../backups/history/early-layers';
import { changePrivacy } from '../backups/history/forget';
import { adoptKnown } from '../backups/history/handed-keyboards';
import { interruptedLoad, loadJournals } from '../backups/history/interrupted-loads';
import { flushNotes } from '../backups/history/keyboard-history';
import {
  knownFromSnapshots,
  knownKeyboard,
  listKnown,
  newKnownKey,
  removingRecoveries,
  storingKnown,
} from '../backups/history/known-keyboards';
import { macroChoice, merged, modelOf, privacy, readPrivacy } from '../backups/history/privacy';
import { modelIds, newSnapshot } from '../backups/history/snapshot';

export const handover = z.object({
  macros: macroChoice,
  /** When that was chosen, and the macros that are marked as private. */
  privacy: z.optional(privacy),
  snapshots: z.array(newSnapshot),
  loads: z.array(interruptedLoad),
  macroSaves: z.optional(z.array(z.extend(storedJournal, { model: modelIds }))),
  presets: z.optional(z.array(preset)),
  /** They come after the snapshots that they name. */
  keyboards: z.optional(z.array(z.extend(knownKeyboard, { model: modelIds }))),
});

export type Handover = z.output<typeof handover>;

/** Few enough for one message, also from the largest keyboards. */
const BATCH = 4;

/** Moves a page's history, journals and presets to the daemon. Nothing is removed here until it is stored there. */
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
  await move(loadJournals, (load) => ({ loads: [load] }));
  await move(earlyJournals, ({ entry, file }) => ({ snapshots: [{ entry, file }] }));
  await handOverPresets(store, (each) => send({ ...nothing, presets: [each] }));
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

const modelIn = (key: string): string => ownerOf(key).split(':', 2).join(':');

/** The first release kept snapshots without a record of their keyboard. */
async function ensureKnown(store: Store, model: string): Promise<void> {
  if ((await listKnown(store, model)).length > 0) return;
  const known = await knownFromSnapshots(store, model);
  await store.write([storingKnown(newKnownKey(model), known), ...removingRecoveries(model)]);
}

export async function storeHandover(
  { store, devices }: HubContext,
  batch: Handover,
): Promise<void> {
  const { macros, snapshots, loads, macroSaves = [], presets = [], keyboards = [] } = batch;
  const choices = batch.privacy ?? { macros, marks: [], toldIn: [] };
  await changePrivacy(store, (own) => merged(own, choices));
  for (const snapshot of snapshots) await archiveOf(store).adopt(snapshot);
  for (const { model, ...known } of keyboards) await adoptKnown(store, model, known);
  for (const each of presets) await adoptPreset(store, each);
  await store.write([
    ...loads.map((value) =>
      loadJournals.storing({ key: journalKey(modelOf(value.wanted)), value }),
    ),
    ...macroSaves.map(({ model, ...value }) =>
      macroJournals.storing({ key: journalKey(model), value }),
    ),
  ]);
  for (const device of devices.all()) {
    const keyboard = device.isHeld ? undefined : device.connected();
    if (!keyboard || !macroSaves.some(({ model }) => model === formatUsbIds(device.info))) continue;
    // The journal is stored, so a keyboard that goes away now loses nothing by it.
    await keyboard.exclusive(() => refreshMacros(keyboard)).catch(() => undefined);
  }
}

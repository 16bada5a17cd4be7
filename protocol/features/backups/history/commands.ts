import * as z from 'zod/mini';
import { command, keyboardCommand } from '../../../contract/command';
import type { Keyboard } from '../../../hub/keyboard';
import type { Services } from '../../../hub/services';
import { KeywrightError } from '../../../problem';
import { diffContents } from '../contents';
import { exported, storedWarnings } from '../export';
import { load } from '../load';
import type { Contents } from '../part';
import { type Plan, planFile } from '../plan';
import { outcomeOf, pictureOf, type Preview, previewOf } from '../preview';
import { backupProblems as problems } from '../problems';
import { archiveOf, type Page } from './archive';
import { type Handover, handover, modelIds, storeHandover } from './handover';
import { dismissLoad } from './interrupted-loads';
import { readCurrent, takeSnapshot } from './recorder';
import { RECOVERIES, recoveries, type Recovery } from './recoveries';
import { type Snapshot, snapshotName } from './snapshot';
import { keepsHistory, publishHistories, recordedKeyboards } from './state';

const id = z.string().check(z.maxLength(100));
const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 1000;

async function snapshotOf(hub: Services, snapshotId: string): Promise<Snapshot> {
  if (!keepsHistory(hub)) throw problems.error('no-such-snapshot', { id: snapshotId });
  return archiveOf(hub.store).get(snapshotId);
}

async function planRestore(keyboard: Keyboard, current: Contents, from: string): Promise<Plan> {
  const plan = planFile(keyboard, current, from, (await snapshotOf(keyboard.hub, from)).file);
  // A snapshot cannot be mended, so what has no counterpart is listed and the rest goes back.
  return plan.refusal?.code === 'other-keyboard' ? plan : { ...plan, refusal: undefined };
}

async function chooseMacros(hub: Services, choice: 'store' | 'omit'): Promise<void> {
  const newIds = await archiveOf(hub.store).chooseMacros(choice);
  const renamed = (old: string): string => newIds.get(old) ?? old;
  await hub.store.write(
    (await hub.store.list(RECOVERIES)).map(({ key, value }) => {
      const { id: before, afterId } = value as Recovery;
      const recovery: Recovery = { id: renamed(before), afterId: renamed(afterId) };
      return { collection: RECOVERIES, key, value: recovery };
    }),
  );
  if (choice === 'omit') await hub.store.scrubBackups?.();
  await publishHistories(hub);
  for (const keyboard of choice === 'store' ? recordedKeyboards(hub) : []) {
    await keyboard.exclusive(() => takeSnapshot(keyboard, 'edit'));
  }
}

async function acceptHandover(hub: Services, batch: Handover): Promise<void> {
  await storeHandover(hub, batch);
  const archive = archiveOf(hub.store);
  // The daemon may have connected first, and taken the page's edits for a change made elsewhere.
  for (const keyboard of recordedKeyboards(hub)) {
    const offer = await recoveries.get(keyboard);
    const [before, after] = offer
      ? [await archive.find(offer.id), await archive.find(offer.afterId)]
      : [];
    const isPagesWork = ({ entry, file }: Handover['snapshots'][number]): boolean =>
      entry.reason !== 'connect' &&
      entry.takenAt > (before?.entry.takenAt ?? '') &&
      JSON.stringify(file.layers) === JSON.stringify(after?.file.layers);
    if (batch.snapshots.some(isPagesWork)) await recoveries.clear(keyboard);
  }
  await publishHistories(hub);
}

export const historyCommands = {
  'history.list': command({
    summary: 'A page of snapshots, newest first, of one model or of each in turn.',
    access: 'read',
    input: {
      model: z.optional(modelIds),
      after: z.optional(id),
      limit: z.optional(z.int().check(z.gte(1), z.lte(MAX_PAGE_SIZE))),
    },
    run: async ({ model, after, limit = PAGE_SIZE }, hub): Promise<Page> =>
      keepsHistory(hub) ? archiveOf(hub.store).page(model, limit, after) : { entries: [] },
  }),

  'history.take': keyboardCommand({
    summary: 'Takes a snapshot now.',
    access: 'write',
    input: {},
    run: (keyboard) => takeSnapshot(keyboard, 'manual'),
  }),

  'history.preview': keyboardCommand({
    summary: 'A snapshot, and how it differs from the keyboard or from the snapshot `against`.',
    access: 'secrets',
    input: { id, against: z.optional(id) },
    async run(keyboard, input): Promise<Preview> {
      const current = await readCurrent(keyboard);
      const plan = await planRestore(keyboard, current, input.id);
      if (input.against === undefined) return previewOf(keyboard, plan);
      const { wanted: other } = await planRestore(keyboard, current, input.against);
      const changes = diffContents(keyboard, other, plan.wanted);
      return { ...pictureOf(plan.wanted), changes, notes: plan.notes };
    },
  }),

  'history.restore': keyboardCommand({
    summary: "Loads a snapshot; with `partial`, also another model's.",
    access: 'write',
    input: { id, partial: z.optional(z.boolean()) },
    async run(keyboard, input) {
      const { entry } = await snapshotOf(keyboard.hub, input.id);
      const current = await readCurrent(keyboard);
      const plan = await planRestore(keyboard, current, input.id);
      if (plan.refusal && !input.partial) throw new KeywrightError(plan.refusal);
      await load(keyboard, entry.name ?? entry.id, current, plan);
      return outcomeOf(plan);
    },
  }),

  'history.export': command({
    summary: 'A snapshot as the text of a layout file.',
    access: 'secrets',
    input: { id, macros: z.optional(z.boolean()) },
    async run(input, hub) {
      const { file } = await snapshotOf(hub, input.id);
      return exported(file, input.macros ?? true, storedWarnings(file));
    },
  }),

  'history.rename': command({
    summary: 'Names a snapshot, which keeps it for good. An empty name takes the name away.',
    access: 'write',
    input: { id, name: snapshotName },
    async run(input, hub) {
      await archiveOf(hub.store).update(input.id, { name: input.name.trim() || undefined });
      await publishHistories(hub);
    },
  }),

  'history.delete': command({
    summary: 'Deletes a snapshot.',
    access: 'write',
    input: { id },
    async run(input, hub) {
      await archiveOf(hub.store).remove(input.id);
      await hub.store.scrubBackups?.();
      await publishHistories(hub);
    },
  }),

  'history.chooseMacros': command({
    summary: 'Says whether snapshots hold macros. Opting out removes those that are stored.',
    access: 'write',
    input: { choice: z.enum(['store', 'omit']) },
    run: ({ choice }, hub) => chooseMacros(hub, choice),
  }),

  'history.dismiss': keyboardCommand({
    summary: 'Leaves the keyboard as it is, and ends an offer to change it.',
    access: 'write',
    input: { offer: z.enum(['recovery', 'interruptedLoad']) },
    async run(keyboard, { offer }) {
      await (offer === 'recovery' ? recoveries.clear(keyboard) : dismissLoad(keyboard));
      await keyboard.hub.store.scrub?.();
      await publishHistories(keyboard.hub);
    },
  }),

  'history.import': command({
    summary:
      'Takes over the snapshots, journals and presets that a page kept while it owned the keyboards.',
    access: 'write',
    input: handover.shape,
    run: (input, hub) => acceptHandover(hub, input),
  }),
};

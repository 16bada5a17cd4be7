import * as z from 'zod/mini';
import type { Caller } from '../../../contract/caller';
import { command, keyboardCommand } from '../../../hub/command';
import type { HubContext, Keyboard } from '../../../hub/context';
import { diffLayouts } from '../../../layout/diff';
import { factsOf } from '../../../layout/open/facts';
import { withGeometry } from '../../../layout/open/save';
import { exportedWithData, exportInput, storedWarnings, unreadWarnings } from '../export';
import { localDefinitionFor, sourcesOf } from '../file-definition';
import { type Choices, choicesInput, type Loadable, requestWith } from '../move/request';
import { ownPlanner, planFromReading } from '../planning';
import { pictureOf, type Preview } from '../preview';
import { backupProblems as problems } from '../problems';
import { loadAsShown, type LoadRequest, showPreview } from '../shown-previews';
import { definitionOf } from '../vil-definition';
import { archiveOf, type Page } from './archive';
import { force } from './guard';
import { dismissLoad } from './interrupted-loads';
import { flushNotes } from './keyboard-history';
import { recorderOf } from './recorder';
import { pageWithShared } from './shared-history';
import { modelIds, type Snapshot, snapshotName } from './snapshot';
import { histories, keepsHistory, publishHistories } from './state';

const id = z.string().check(z.maxLength(100));
const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 1000;

async function snapshotOf(hub: HubContext, snapshotId: string): Promise<Snapshot> {
  if (!keepsHistory(hub)) throw problems.error('no-such-snapshot', { id: snapshotId });
  await flushNotes(hub.store);
  return archiveOf(hub.store).get(snapshotId);
}

function restorePlanner(keyboard: Keyboard, { entry, file }: Snapshot): Loadable['planner'] {
  return (current, only) => {
    const plan = ownPlanner(keyboard, entry.id, file)(current, only);
    return { ...plan, notes: [...unreadWarnings(entry), ...plan.notes] };
  };
}

function restoreRequest(
  keyboard: Keyboard,
  snapshot: Snapshot,
  choices: Choices,
  caller: Caller,
): Promise<LoadRequest> {
  const { entry, file } = snapshot;
  const read = { format: 'via', file, faults: [] } as const;
  const planner = restorePlanner(keyboard, snapshot);
  return requestWith(
    keyboard,
    { caller, content: entry.id, fileName: entry.id, read, planner },
    choices,
  );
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
    async run({ model, after, limit = PAGE_SIZE }, hub): Promise<Page> {
      if (!keepsHistory(hub)) return { entries: [] };
      await flushNotes(hub.store);
      return pageWithShared(hub.store, model, limit, after);
    },
  }),

  'history.take': keyboardCommand({
    summary: 'Takes a snapshot now.',
    access: 'write',
    input: {},
    run: async (keyboard) => recorderOf(keyboard)?.take('manual'),
  }),

  'history.preview': keyboardCommand({
    summary: 'A snapshot, and how it differs from the keyboard or from the snapshot `against`.',
    access: 'secrets',
    input: { id, against: z.optional(id), ...choicesInput },
    async run(keyboard, input, caller): Promise<Preview> {
      const snapshot = await snapshotOf(keyboard.hub, input.id);
      if (input.against === undefined) {
        return showPreview(keyboard, await restoreRequest(keyboard, snapshot, input, caller));
      }
      const planner = restorePlanner(keyboard, snapshot);
      const against = restorePlanner(keyboard, await snapshotOf(keyboard.hub, input.against));
      const { current, plan } = await planFromReading(keyboard, planner);
      const { wanted: other } = against(current);
      const changes = diffLayouts(keyboard.state, other, plan.wanted);
      return { ...pictureOf(plan.wanted), changes, notes: plan.notes };
    },
  }),

  'history.restore': keyboardCommand({
    summary: 'Loads a snapshot; with `partial`, also one of another model or matrix.',
    access: 'write',
    input: { id, ...choicesInput, partial: z.optional(z.boolean()), force },
    async run(keyboard, input, caller) {
      const snapshot = await snapshotOf(keyboard.hub, input.id);
      const request = await restoreRequest(keyboard, snapshot, input, caller);
      return loadAsShown(keyboard, request, { ...input, name: snapshot.entry.name ?? input.id });
    },
  }),

  'history.export': command({
    summary: 'A snapshot as the text of a layout file, a `.vil` or a QMK keymap.',
    access: 'secrets',
    input: { id, ...exportInput },
    async run(input, hub) {
      const snapshot = await snapshotOf(hub, input.id);
      const { entry, file } = snapshot;
      const facts = factsOf({ format: 'via', file, faults: [] });
      const own = await localDefinitionFor(sourcesOf(hub), facts);
      const isOurs = (input.format ?? 'keywright') === 'keywright';
      const known = input.format === 'qmk' ? own?.definition : undefined;
      const definition = isOurs ? undefined : (known ?? (await definitionOf(hub, snapshot)));
      const subject = { file: withGeometry(file, own), definition, origin: own?.qmk };
      return exportedWithData(hub, subject, input, [
        ...unreadWarnings(entry),
        ...storedWarnings(file),
      ]);
    },
  }),

  'history.rename': command({
    summary: 'Names a snapshot. An empty name takes the name away.',
    access: 'write',
    input: { id, name: snapshotName },
    async run(input, hub) {
      await flushNotes(hub.store);
      await archiveOf(hub.store).update(input.id, { name: input.name.trim() || undefined });
      await publishHistories(hub);
    },
  }),

  'history.delete': command({
    summary: 'Deletes a snapshot.',
    access: 'write',
    input: { id },
    async run(input, hub) {
      await archiveOf(hub.store).remove([(await snapshotOf(hub, input.id)).entry]);
      await publishHistories(hub);
      await hub.store.scrubBackups?.();
    },
  }),

  'history.dismiss': keyboardCommand({
    summary: 'Leaves the keyboard as it is, and ends an offer to change it.',
    access: 'write',
    input: { offer: z.enum(['recovery', 'interruptedLoad']) },
    async run(keyboard, { offer }) {
      const dismissed =
        offer === 'recovery'
          ? histories.get(keyboard)?.change((known) => ({ ...known, offer: undefined }))
          : dismissLoad(keyboard);
      await dismissed?.finally(() => publishHistories(keyboard.hub));
    },
  }),
};

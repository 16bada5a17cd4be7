import * as z from 'zod/mini';
import { command, index, keyboardCommand } from '../../../hub/command';
import { addCorrection } from '../../../layout/move/pairs';
import { archiveOf } from '../history/archive';
import { flushNotes } from '../history/keyboard-history';
import type { SnapshotEntry } from '../history/snapshot';
import { keepsHistory } from '../history/state';
import { pairId, readMatch, storeMatch } from './matches';

const place = index.check(z.lt(64 * 64));

export const moveCommands = {
  'move.sources': command({
    summary: 'The newest snapshot of each model, as layouts that can be moved.',
    access: 'read',
    input: {},
    async run(_, hub): Promise<SnapshotEntry[]> {
      if (!keepsHistory(hub)) return [];
      await flushNotes(hub.store);
      const found: SnapshotEntry[] = [];
      for (;;) {
        const last = found.at(-1);
        const [entry] = (await archiveOf(hub.store).page(undefined, 1, last && `${last.model}/`))
          .entries;
        if (!entry) return found;
        found.push(entry);
      }
    },
  }),

  'move.correct': keyboardCommand({
    summary:
      "Remembers that a key of another model goes to this keyboard's key `to`, or with null to none.",
    access: 'write',
    input: { pair: pairId, from: place, to: z.nullable(place) },
    async run({ hub: { store } }, { pair, from, to }) {
      await storeMatch(store, pair, addCorrection(await readMatch(store, pair), from, to));
    },
  }),

  'move.reset': keyboardCommand({
    summary: 'Forgets the corrections for a pair of models.',
    access: 'write',
    input: { pair: pairId },
    async run({ hub: { store } }, { pair }) {
      await storeMatch(store, pair, { ...(await readMatch(store, pair)), corrections: [] });
    },
  }),
};

import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../../hub/command';
import { addCorrection } from '../../../layout/move/pairs';
import { pairId, readMatch, storeMatch } from './matches';

const place = index.check(z.lt(64 * 64));

export const moveCommands = {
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

import * as z from 'zod/mini';
import { preset } from '../actuation/preset-store';
import { interruptedLoad } from '../backups/history/interrupted-loads';
import { handedDefinition } from '../backups/history/kept-definitions';
import { knownKeyboard } from '../backups/history/known-keyboards';
import { macroChoice, privacy } from '../backups/history/privacy';
import { modelIds, newSnapshot } from '../backups/history/snapshot';
import { storedProfile } from '../backups/history/stored-profiles';
import { handedMatch } from '../backups/move/matches';
import { handedNickname } from '../keyboard-names/hand-over';
import { storedJournal } from '../macros/journal';
import { handedSystems } from '../systems/hand-over';

/** Some of what a page has kept while it owned the keyboards. */
export const handoverBatch = z.object({
  macros: macroChoice,
  /** When that was chosen, and the macros that are marked as private. */
  privacy: z.optional(privacy),
  snapshots: z.array(newSnapshot),
  loads: z.array(z.extend(interruptedLoad, { model: z.optional(modelIds) })),
  macroSaves: z.optional(z.array(z.extend(storedJournal, { model: modelIds }))),
  definitions: z.optional(z.array(handedDefinition)),
  matches: z.optional(z.array(handedMatch)),
  presets: z.optional(z.array(preset)),
  profiles: z.optional(z.array(storedProfile)),
  nicknames: z.optional(z.array(handedNickname)),
  systems: z.optional(z.array(handedSystems)),
  /** They come after the snapshots that they name. */
  keyboards: z.optional(z.array(z.extend(knownKeyboard, { model: modelIds }))),
});

export type Handover = z.output<typeof handoverBatch>;

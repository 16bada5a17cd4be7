import { command } from '../../hub/command';
import type { Feature, HubContext } from '../../hub/context';
import { journalKey } from '../../hub/journals';
import { adoptPreset } from '../actuation/preset-store';
import { archiveOf } from '../backups/history/archive';
import { changePrivacy } from '../backups/history/forget';
import { adoptKnown } from '../backups/history/handed-keyboards';
import { loadJournals } from '../backups/history/interrupted-loads';
import { adoptDefinition } from '../backups/history/kept-definitions';
import { merged, modelOf } from '../backups/history/privacy';
import { publishHistories } from '../backups/history/state';
import { adoptMatch } from '../backups/move/matches';
import { registerOf } from '../keyboard-names/register';
import { macroJournals } from '../macros/journal';
import { refreshMacros } from '../macros/write';
import { refreshNames } from '../names/store';
import { adoptProfile } from '../profiles/shelf';
import { publishProfiles } from '../profiles/state';
import { publishSystems } from '../systems/bases';
import { adoptSystems } from '../systems/hand-over';
import { type Handover, handoverBatch } from './batch';

async function storeHandover(hub: HubContext, batch: Handover): Promise<void> {
  const { store, devices } = hub;
  const { macros, snapshots, loads, macroSaves = [], presets = [], keyboards = [] } = batch;
  const choices = batch.privacy ?? { macros, marks: [], toldIn: [] };
  await changePrivacy(store, (own) => merged(own, choices));
  for (const snapshot of snapshots) await archiveOf(store).adopt(snapshot);
  for (const { model, ...known } of keyboards) await adoptKnown(store, model, known);
  for (const each of batch.matches ?? []) await adoptMatch(store, each);
  for (const each of batch.definitions ?? []) await adoptDefinition(store, each);
  for (const each of presets) await adoptPreset(store, each);
  for (const each of batch.profiles ?? []) await adoptProfile(store, each);
  for (const each of batch.nicknames ?? []) await registerOf(hub).adopt(each);
  for (const each of batch.systems ?? []) await adoptSystems(store, each);
  await store.write([
    ...loads.map(({ model, ...value }) =>
      loadJournals.storing({ key: journalKey(model ?? modelOf(value.wanted)), value }),
    ),
    ...macroSaves.map(({ model, ...value }) =>
      macroJournals.storing({ key: journalKey(model), value }),
    ),
  ]);
  for (const device of devices.all()) {
    const keyboard = device.isHeld ? undefined : device.connected();
    if (keyboard && batch.systems) await publishSystems(keyboard);
    // They are in its record, where its next connection finds them if this one ends.
    if (keyboard && keyboards.length > 0) await refreshNames(keyboard).catch(() => undefined);
    if (!keyboard || !macroSaves.some(({ model }) => model === keyboard.state.model)) continue;
    // The journal is stored, so a keyboard that goes away now loses nothing by it.
    await keyboard.exclusive(() => refreshMacros(keyboard)).catch(() => undefined);
  }
}

export const handover = {
  commands: {
    'history.import': command({
      summary:
        'Takes over the snapshots, profiles, journals and presets that a page kept while it owned the keyboards.',
      access: 'write',
      input: handoverBatch.shape,
      async run(input, hub) {
        await storeHandover(hub, input);
        await publishHistories(hub);
        await publishProfiles(hub);
      },
    }),
  },
} satisfies Feature;

import * as z from 'zod/mini';
import { command, keyboardCommand } from '../../hub/command';
import type { Feature, HubContext, Keyboard } from '../../hub/context';
import { type Exported, exportedWithData, exportInput, storedWarnings } from '../backups/export';
import { force } from '../backups/history/guard';
import { snapshotId } from '../backups/history/snapshot';
import { keepsHistory } from '../backups/history/state';
import { listProfiles, type Profile } from '../backups/history/stored-profiles';
import { endOfferOfMyLayout } from '../backups/load';
import { choicesInput } from '../backups/move/request';
import { showPreview } from '../backups/shown-previews';
import { definitionOf } from '../backups/vil-definition';
import { saveProfile } from './save';
import { deleteProfile, getProfile, markProfile, renameProfile } from './shelf';
import { publishProfiles, watchProfiles } from './state';
import { bringBack, requestFor, useProfile } from './switch';

/** A name as it was typed, or an id. */
const text = z.string().check(z.maxLength(1000));
const flag = z.optional(z.boolean());

const profileFor = ({ hub, state }: Keyboard, typed: string): Promise<Profile> =>
  getProfile(hub.store, typed, state.model);

const publishing = <Result>(hub: HubContext, work: Promise<Result>): Promise<Result> =>
  work.finally(() => publishProfiles(hub));

/** It comes after backups, since a keyboard's record in history says which profile it has. */
export const profiles = {
  load: watchProfiles,

  commands: {
    'profiles.list': command({
      summary: "The profiles of all models. It also brings each keyboard's `profiles` up to date.",
      access: 'read',
      input: {},
      run: async (_, hub) => (keepsHistory(hub) ? publishing(hub, listProfiles(hub.store)) : []),
    }),

    'profiles.save': keyboardCommand({
      summary: 'Saves what the keyboard holds as a profile; with `replace`, over its namesake.',
      access: 'write',
      input: { name: text, replace: flag, force },
      run: saveProfile,
    }),

    'profiles.preview': keyboardCommand({
      summary: 'Says what using a profile would change. `profile` is always a name or an id.',
      access: 'secrets',
      input: { profile: text, ...choicesInput },
      async run(keyboard, input, caller) {
        const profile = await profileFor(keyboard, input.profile);
        return showPreview(keyboard, await requestFor(keyboard, profile, input, caller));
      },
    }),

    'profiles.use': keyboardCommand({
      summary:
        'Switches to a profile, or moves that of another model. Unsaved changes are set aside.',
      access: 'write',
      input: { profile: text, ...choicesInput, partial: flag, force },
      run: async (keyboard, input, caller) =>
        useProfile(keyboard, await profileFor(keyboard, input.profile), input, caller),
    }),

    'profiles.bringBack': keyboardCommand({
      summary: 'Switches to unsaved changes that were set aside.',
      access: 'write',
      input: { snapshotId, partial: flag, force },
      run: (keyboard, input) => bringBack(keyboard, input.snapshotId, input),
    }),

    'profiles.rename': command({
      summary: 'Gives a profile another name.',
      access: 'write',
      input: { profile: text, name: text },
      run: ({ profile, name }, hub) => publishing(hub, renameProfile(hub.store, profile, name)),
    }),

    'profiles.mark': command({
      summary: 'Marks a profile as "My layout", which new keyboards are offered, or unmarks it.',
      access: 'write',
      input: { profile: text, isMyLayout: z.boolean() },
      run: ({ profile, isMyLayout }, hub) =>
        publishing(hub, markProfile(hub.store, profile, isMyLayout)),
    }),

    'profiles.decline': keyboardCommand({
      summary: 'Leaves a new keyboard as it is, and ends the offer of "My layout".',
      access: 'write',
      input: {},
      run: (keyboard) => publishing(keyboard.hub, endOfferOfMyLayout(keyboard)),
    }),

    'profiles.delete': command({
      summary: 'Deletes a profile. Keyboards and snapshots stay as they are.',
      access: 'write',
      input: { profile: text },
      async run({ profile }, hub) {
        await publishing(hub, deleteProfile(hub.store, profile));
        await hub.store.scrubBackups?.();
      },
    }),

    'profiles.export': command({
      summary:
        'A profile as the text of a layout file, a `.vil` or a QMK keymap. It needs no keyboard.',
      access: 'secrets',
      input: { profile: text, ...exportInput },
      async run(input, hub): Promise<Exported> {
        const profile = await getProfile(hub.store, input.profile);
        const { entry, file } = profile;
        const isOurs = (input.format ?? 'keywright') === 'keywright';
        const definition = isOurs ? undefined : await definitionOf(hub, profile);
        const saved = await exportedWithData(
          hub,
          { file, definition },
          input,
          storedWarnings(file),
        );
        const stem = entry.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '_');
        return { ...saved, fileName: `${stem}-${saved.fileName}` };
      },
    }),
  },
} satisfies Feature;

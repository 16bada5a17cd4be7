import * as z from 'zod/mini';
import { isOpenFile } from '../../../contract/open-file';
import { hubProblems } from '../../../contract/problems';
import { command } from '../../../hub/command';
import type { HubContext, Keyboard } from '../../../hub/context';
import type { Macros } from '../../../layout/layout';
import { toLayoutFile } from '../../../layout/to-file';
import { changePrivacy } from './forget';
import {
  macroText,
  NOTICE_PLACES,
  type Privacy,
  readPrivacy,
  withChoice,
  withMark,
} from './privacy';
import { recorderOf } from './recorder';
import { notePrivacyChange, ownerOfMacros, publishHistories, recordedKeyboards } from './state';

/** Clients hear of the new choice even where a copy could not be removed. */
async function publishing(hub: HubContext, work: Promise<void>): Promise<void> {
  await work.finally(() => {
    notePrivacyChange(hub);
    return publishHistories(hub);
  });
}

/** Marks a slot of `macros`, which were just read, or takes its mark off. The caller holds the lock. */
export async function setPrivate(
  keyboard: Keyboard,
  macros: Macros,
  index: number,
  isPrivate: boolean,
): Promise<void> {
  const { hub, state } = keyboard;
  if (isOpenFile(state)) throw hubProblems.error('not-a-keyboard');
  const text = macroText(toLayoutFile(state, { macros }).file, index);
  const mark = (old: Privacy): Privacy => withMark(old, ownerOfMacros(keyboard), index, isPrivate);
  await publishing(hub, changePrivacy(hub.store, mark, isPrivate && text ? [text] : []));
  if (!isPrivate) await recorderOf(keyboard)?.take('edit');
}

export const macroCommands = {
  'history.chooseMacros': command({
    summary: 'Says whether snapshots hold macros. Opting out removes those that are stored.',
    access: 'write',
    input: { choice: z.enum(['store', 'omit']) },
    async run({ choice }, hub) {
      await publishing(
        hub,
        changePrivacy(hub.store, (old) => withChoice(old, choice)),
      );
      const held = hub.devices.all().map((device) => device.isHeld && device.connected());
      for (const keyboard of choice === 'store' ? recordedKeyboards(hub) : []) {
        if (held.includes(keyboard)) continue;
        await keyboard.exclusive(async () => recorderOf(keyboard)?.take('edit'));
      }
    },
  }),

  'history.noteTold': command({
    summary:
      'Notes that the user has been told, in the page or the terminal, that macros are stored.',
    access: 'write',
    input: { place: z.enum(NOTICE_PLACES) },
    run({ place }, hub) {
      const told = (old: Privacy): Privacy => ({
        ...old,
        toldIn: [...new Set([...old.toldIn, place])],
      });
      return publishing(hub, changePrivacy(hub.store, told));
    },
  }),

  'history.privacy': command({
    summary: 'Which macros are not stored, for a page that may go on without the daemon.',
    access: 'write',
    input: {},
    run: (_, hub) => readPrivacy(hub.store),
  }),
};

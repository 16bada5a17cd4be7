import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, StoredPart } from '../../hub/context';
import { loadInBackground } from '../../hub/load-in-background';
import { readingOnNotice } from '../../hub/on-notice';
import { commitOwed } from '../../hub/owed-saves';
import { readCurrent } from '../backups';
import { keycodeInput, toKeycode } from '../keymap/keycode-input';
import { editNumber, editPair } from './edit';
import { knownSettings, refreshSettings, writeSettings } from './values';

const part: StoredPart<'deviceSettings'> = {
  name: 'deviceSettings',
  shownAs: 'deviceSettings',
  known: knownSettings,
  read: refreshSettings,
  write: writeSettings,
};

export const deviceSettings = {
  part,

  async open(keyboard) {
    const reading = (read: typeof readCurrent | typeof refreshSettings): (() => void) =>
      readingOnNotice(keyboard, () => keyboard.exclusive<unknown>(() => read(keyboard)));
    const listeners = { settings: reading(refreshSettings), everything: reading(readCurrent) };
    keyboard.services.deviceSettings?.onChanged((what) => listeners[what]());
  },

  async load(keyboard) {
    const service = keyboard.services.deviceSettings;
    if (!service) return;
    await commitOwed(keyboard, service);
    await loadInBackground(keyboard, 'deviceSettings', async (services) =>
      services.deviceSettings?.read(),
    );
  },

  commands: {
    'deviceSettings.set': keyboardCommand({
      summary:
        'Sets the [debounce, a timeout or the report rate](feature-reference.md#keychrons-settings).',
      access: 'write',
      input: { setting: z.string().check(z.maxLength(100)), value: z.number() },
      run: (keyboard, { setting, value }) => editNumber(keyboard, setting, value),
    }),

    'deviceSettings.setSnapClick': keyboardCommand({
      summary: 'Pairs two keys, in `slot` or else the first free one, and returns the slot.',
      access: 'write',
      input: { slot: z.optional(index), keys: z.tuple([keycodeInput, keycodeInput]), rule: index },
      run: (keyboard, { slot, keys: [first, second], rule }) =>
        editPair(keyboard, slot, {
          keys: [toKeycode(keyboard, first), toKeycode(keyboard, second)],
          rule,
        }),
    }),

    'deviceSettings.clearSnapClick': keyboardCommand({
      summary: 'Removes a snap click pair.',
      access: 'write',
      input: { slot: index },
      run: async (keyboard, { slot }) => void (await editPair(keyboard, slot, null)),
    }),

    'deviceSettings.refresh': keyboardCommand({
      summary: 'Reads debounce, snap click, timeouts and report rate from the keyboard again.',
      access: 'read',
      input: {},
      run: async (keyboard) => void (await refreshSettings(keyboard)),
    }),
  },
} satisfies Feature;

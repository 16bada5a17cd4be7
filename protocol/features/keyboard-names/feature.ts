import * as z from 'zod/mini';
import { isOpenFile } from '../../contract/open-file';
import { command, keyboardCommand, keyboardId } from '../../hub/command';
import type { Feature, HubContext } from '../../hub/context';
import { keyboardNameProblems as problems } from './problems';
import { readKeyboardName } from './read-name';
import { registerOf } from './register';

/** Far past any name, so that a long one still gets the error that names the limit. */
const MAX_TYPED = 1000;

const storesNames = (hub: HubContext): boolean => hub.state.value.allows.includes('write');

export const keyboardNames = {
  async load(keyboard): Promise<void> {
    const { hub, state } = keyboard;
    if (storesNames(hub) && !isOpenFile(state)) await registerOf(hub).add(keyboard);
  },

  close: (keyboard) => registerOf(keyboard.hub).close(keyboard),

  commands: {
    'keyboards.rename': command({
      summary:
        'Names a keyboard, or with an empty name takes its name away. It says whether a twin could be mistaken for it.',
      access: 'write',
      input: { keyboard: keyboardId, name: z.string().check(z.maxLength(MAX_TYPED)) },
      async run(input, hub) {
        const device = hub.devices.get(input.keyboard);
        if (isOpenFile(device.identity)) throw problems.error('keyboard-name-file');
        const name = readKeyboardName(input.name);
        const hasLookalike = await registerOf(hub).rename(device, name);
        return { name, hasLookalike };
      },
    }),

    'keyboards.spareNames': command({
      summary: 'Lists the names of absent or unrecognised keyboards that this one may be.',
      access: 'read',
      input: { keyboard: keyboardId },
      run: async ({ keyboard }, hub) =>
        registerOf(hub).spareNames(hub.devices.get(keyboard).keyboard()),
    }),

    'keyboards.blink': keyboardCommand({
      summary: 'Blinks the lights of a keyboard for a second. Nothing is stored on it.',
      access: 'write',
      input: {},
      async run({ services, state }) {
        if (await services.identity?.blink?.()) return;
        throw problems.error('cannot-blink', { name: state.label?.name ?? state.name });
      },
    }),
  },
} satisfies Feature;

import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { assertLayer } from '../../layout/board';
import { toProblem } from '../../problem';
import { publishSystems, storeSystems } from './bases';
import { mirror, noteChanges } from './mirror';
import { systemOffer } from './offer';
import { systemProblems } from './problems';

/** What cannot be stored is found again next time, and must not end the connection. */
const publishOrLog = (keyboard: Keyboard): Promise<void> =>
  publishSystems(keyboard).catch((error: unknown) => keyboard.logError(toProblem(error)));

/** The switch may show which layer is Windows's, when it is first moved there. */
function learnFromSwitch(keyboard: Keyboard): void {
  let { defaultLayer } = keyboard.state;
  if (defaultLayer === undefined) return;
  const stop = keyboard.hub.state.subscribe(() => {
    if (keyboard.state.defaultLayer === defaultLayer) return;
    ({ defaultLayer } = keyboard.state);
    void publishOrLog(keyboard);
  });
  keyboard.ended.addEventListener('abort', stop);
}

export const systems = {
  async open(keyboard): Promise<void> {
    noteChanges(keyboard);
    await publishOrLog(keyboard);
  },

  async load(keyboard): Promise<void> {
    learnFromSwitch(keyboard);
    await publishOrLog(keyboard);
  },

  commands: {
    'systems.choose': keyboardCommand({
      summary:
        'Says for a model which layers its Mac/Windows switch turns on, that it has `none`, or that this is to be found out (`auto`).',
      access: 'write',
      input: {
        bases: z.union([z.enum(['auto', 'none']), z.strictObject({ mac: index, windows: index })]),
      },
      async run(keyboard, { bases: given }) {
        const bases = typeof given === 'object' ? given : undefined;
        for (const layer of Object.values(bases ?? {})) assertLayer(keyboard.state, layer);
        if (bases && bases.mac === bases.windows) throw systemProblems.error('same-system-layer');
        await storeSystems(keyboard, given === 'auto' ? undefined : { bases, isChosen: true });
        for (const device of keyboard.hub.devices.all()) {
          const each = device.connected();
          if (each) await publishSystems(each);
        }
      },
    }),

    'systems.mirror': keyboardCommand({
      summary:
        'Makes the change that `systemChanges` numbers `edit` on the other system too, or `all` changes up to it.',
      access: 'write',
      input: { edit: index, all: z.optional(z.boolean()) },
      async run(keyboard, { edit, all }) {
        const offer = systemOffer(keyboard.state);
        if (offer?.edit !== edit) throw systemProblems.error('nothing-to-mirror');
        const remaps = (all ? offer.all : offer.latest).map(({ remap }) => remap);
        await mirror(keyboard, remaps);
        return { to: offer.to, count: remaps.length };
      },
    }),

    'systems.dismiss': keyboardCommand({
      summary: 'Leaves the changes made so far to the system that they were made on.',
      access: 'write',
      input: {},
      run: async (keyboard) => keyboard.publish('systemChanges', undefined),
    }),
  },
} satisfies Feature;

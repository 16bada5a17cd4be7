import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { assertLayer } from '../../layout/board';
import { findBases } from '../../layout/systems/bases';
import { toProblem } from '../../problem';
import { publishSystems, showSystems, storeSystems } from './bases';
import { mirror, noteChanges } from './mirror';
import { systemOffer } from './offer';
import { systemProblems } from './problems';

/** What cannot be stored is found again next time, and must not end the connection. */
const publishOrLog = (keyboard: Keyboard): Promise<void> =>
  publishSystems(keyboard).catch((error: unknown) => keyboard.logError(toProblem(error)));

/** Both the switch and a layout that is loaded may show which layer is Windows's. */
function keepUp(keyboard: Keyboard): void {
  let seen = keyboard.state;
  const stop = keyboard.hub.state.subscribe(() => {
    const [before, now] = [seen, keyboard.state];
    seen = now;
    const hasNewKeys = now.keymap !== before.keymap;
    if (
      now.defaultLayer !== before.defaultLayer ||
      (hasNewKeys && !now.systems && findBases(now, now.keymap ?? []))
    ) {
      void publishOrLog(keyboard);
    } else if (hasNewKeys && now.systems) {
      // Other listeners have yet to hear of this change, and must get the next one after it.
      void Promise.resolve().then(() => showSystems(keyboard, keyboard.state.systems));
    }
  });
  keyboard.ended.addEventListener('abort', stop);
}

export const systems = {
  async open(keyboard): Promise<void> {
    noteChanges(keyboard);
    await publishOrLog(keyboard);
  },

  async load(keyboard): Promise<void> {
    keepUp(keyboard);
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

import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { assertLayer } from '../../layout/board';
import { indexesNamed, NAME_KINDS, readName, type Rename, withRenames } from '../../layout/names';
import { macroRoomProblems, nameProblems } from '../../layout/problems';
import { KeywrightError } from '../../problem';
import { macrosPart } from '../macros/part';
import { namesPart, readNames, showLikelyNames, writeNames } from './store';

async function assertMacro(keyboard: Keyboard, index: number): Promise<void> {
  keyboard.assertAllows('secrets');
  const { count = 0 } = macrosPart.known(keyboard) ?? (await macrosPart.read(keyboard)) ?? {};
  if (index < count) return;
  throw macroRoomProblems.error('no-such-macro', { index, count, name: keyboard.state.name });
}

/** A name that cannot be stored is not given. */
async function rename(keyboard: Keyboard, wanted: Rename): Promise<void> {
  const held = await readNames(keyboard);
  const problem = await writeNames(keyboard, withRenames(held, [wanted]));
  if (!problem) return;
  await writeNames(keyboard, held);
  throw new KeywrightError(problem);
}

export const names = {
  part: namesPart,
  open: showLikelyNames,

  commands: {
    'names.list': keyboardCommand({
      summary: "The names of the layers and macros, by their numbers. A kiosk gives no macro's.",
      access: 'read',
      input: {},
      run: readNames,
    }),

    'names.set': keyboardCommand({
      summary: 'Names a layer or a macro, and returns the name. An empty one takes the name away.',
      access: 'write',
      input: { kind: z.enum(NAME_KINDS), index, name: z.string() },
      async run(keyboard, { kind, index, name: typed }) {
        const name = readName(typed, kind);
        if (kind === 'layers') assertLayer(keyboard.state, index);
        else await assertMacro(keyboard, index);
        const held = (await readNames(keyboard))[kind];
        const before = held[index] ?? '';
        if (name === before) return { name };
        const other = indexesNamed(held, name).find((each) => each !== index);
        if (other !== undefined) {
          throw nameProblems.error(`${kind}-name-taken`, { index: other, name: held[other] ?? '' });
        }
        const redo = (): Promise<void> => rename(keyboard, { kind, index, name });
        await redo();
        const undo = (): Promise<void> => rename(keyboard, { kind, index, name: before });
        keyboard.recordEdit({ kind: 'names', undo, redo });
        return { name };
      },
    }),
  },
} satisfies Feature;

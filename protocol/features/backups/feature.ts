import * as z from 'zod/mini';
import { readLayoutFile } from '../../formats/layout-file/read';
import { keyboardCommand } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { KeywrightError } from '../../problem';
import { toLayoutFile } from './contents';
import { exported } from './export';
import { historyCommands } from './history/commands';
import { force } from './history/guard';
import { macroCommands } from './history/macro-commands';
import { readCurrent, recorderOf, startRecorder } from './history/recorder';
import { load, resumeLoad } from './load';
import { planLoad } from '../../layout/plan';
import { previewOf } from './preview';
import { loadAsShown, noteShown } from './shown-previews';

const layoutInput = { fileName: z.string().check(z.maxLength(1000)), text: z.string() };

/** It comes last among the features, since its snapshot reuses what the others have read. */
export const backups = {
  open: async (keyboard) => startRecorder(keyboard),
  load: async (keyboard) => recorderOf(keyboard)?.load(),
  close: async (keyboard) => recorderOf(keyboard)?.close(),

  commands: {
    'layout.save': keyboardCommand({
      summary: 'Reads all that the keyboard holds, as the text of a layout file.',
      access: 'secrets',
      input: { macros: z.optional(z.boolean()) },
      async run(keyboard, { macros = true }) {
        const { file, warnings } = toLayoutFile(keyboard, await readCurrent(keyboard));
        return exported(file, macros, warnings);
      },
    }),

    'layout.preview': keyboardCommand({
      summary: 'Checks a layout file, and says what loading it would change and leave out.',
      access: 'secrets',
      input: layoutInput,
      async run(keyboard, { fileName, text }, caller) {
        const layout = readLayoutFile(fileName, text);
        const current = await readCurrent(keyboard);
        const plan = planLoad(keyboard, current, fileName, layout);
        noteShown(caller, keyboard, text, plan);
        return previewOf(keyboard, plan);
      },
    }),

    'layout.load': keyboardCommand({
      summary: 'Loads a layout file whole or not at all; with `partial`, as much of it as fits.',
      access: 'write',
      input: { ...layoutInput, partial: z.optional(z.boolean()), force },
      async run(keyboard, { fileName, text, partial, force: isForced }, caller) {
        const layout = readLayoutFile(fileName, text);
        const current = await readCurrent(keyboard);
        const plan = planLoad(keyboard, current, fileName, layout);
        if (plan.refusal && !partial) throw new KeywrightError(plan.refusal);
        return loadAsShown(caller, keyboard, text, plan, () =>
          load(keyboard, fileName, current, plan, isForced),
        );
      },
    }),

    'layout.resume': keyboardCommand({
      summary: 'Finishes or undoes a load, or an edit of several keys, that was cut off.',
      access: 'write',
      input: { way: z.enum(['finish', 'undo']), force },
      run: (keyboard, input) => resumeLoad(keyboard, input.way, input.force),
    }),

    ...historyCommands,
    ...macroCommands,
  },
} satisfies Feature;

import * as z from 'zod/mini';
import type { Caller } from '../../contract/caller';
import { command, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { factsOf } from '../../layout/open/facts';
import { withGeometry } from '../../layout/open/save';
import { planLoad } from '../../layout/plan';
import { toLayoutFile } from '../../layout/to-file';
import { readWithQmkData } from '../qmk-files';
import { exportedWithData, exportInput } from './export';
import { definitionForFile, sourcesOf } from './file-definition';
import { resetCommands } from './factory-reset';
import { historyCommands } from './history/commands';
import { force } from './history/guard';
import { macroCommands } from './history/macro-commands';
import { readCurrent, recorderOf, startRecorder } from './history/recorder';
import { resumeLoad } from './load';
import { moveCommands } from './move/commands';
import { type Choices, choicesInput, type Loadable, requestWith } from './move/request';
import { loadAsShown, type LoadRequest, showPreview } from './shown-previews';
import { definitionInVial } from './vil-definition';

const layoutInput = { fileName: z.string().check(z.maxLength(1000)), text: z.string() };

async function requestFor(
  keyboard: Keyboard,
  { fileName, text, ...choices }: { fileName: string; text: string } & Choices,
  caller: Caller,
): Promise<LoadRequest> {
  const file = await readWithQmkData(keyboard.hub, fileName, text);
  const planner: Loadable['planner'] = (current, only) =>
    planLoad(keyboard.state, current, fileName, file, only);
  return requestWith(keyboard, { caller, content: text, fileName, read: file, planner }, choices);
}

/** It comes last among the features, since its snapshot reuses what the others have read. */
export const backups = {
  open: async (keyboard) => startRecorder(keyboard),
  load: async (keyboard) => recorderOf(keyboard)?.load(),
  close: async (keyboard) => recorderOf(keyboard)?.close(),

  commands: {
    'layout.save': keyboardCommand({
      summary:
        'Reads all that the keyboard holds, as the text of a layout file, a `.vil` or a QMK keymap.',
      access: 'secrets',
      input: exportInput,
      async run(keyboard, options) {
        const definition = definitionInVial(keyboard);
        const own = keyboard.state.definition;
        const opened = keyboard.openedFile?.(options.format ?? 'keywright', options.macros ?? true);
        const { file, warnings } =
          opened ?? toLayoutFile(keyboard.state, await readCurrent(keyboard));
        const subject = {
          file: opened ? file : withGeometry(file, own),
          definition,
          origin: own.qmk,
          isUntried: opened !== undefined,
        };
        const saved = await exportedWithData(keyboard.hub, subject, options, warnings);
        const text = opened?.withExtras(saved.text) ?? saved.text;
        return { ...saved, text };
      },
    }),

    'layout.definition': command({
      summary:
        'The definition that a layout file is drawn with, if one is found. It needs no keyboard.',
      access: 'secrets',
      input: layoutInput,
      run: async ({ fileName, text }, hub) =>
        definitionForFile(sourcesOf(hub), factsOf(await readWithQmkData(hub, fileName, text))),
    }),

    'layout.preview': keyboardCommand({
      summary: 'Checks a layout file, and says what loading it would change and leave out.',
      access: 'secrets',
      input: { ...layoutInput, ...choicesInput },
      run: async (keyboard, input, caller) =>
        showPreview(keyboard, await requestFor(keyboard, input, caller)),
    }),

    'layout.load': keyboardCommand({
      summary:
        'Loads a layout file whole or not at all; with `partial`, all of it that can be read and fits.',
      access: 'write',
      input: { ...layoutInput, ...choicesInput, partial: z.optional(z.boolean()), force },
      run: async (keyboard, input, caller) =>
        loadAsShown(keyboard, await requestFor(keyboard, input, caller), {
          ...input,
          name: input.fileName,
        }),
    }),

    'layout.resume': keyboardCommand({
      summary: 'Finishes or undoes a load, or an edit of several keys, that was cut off.',
      access: 'write',
      input: { way: z.enum(['finish', 'undo']), force },
      run: (keyboard, input) => resumeLoad(keyboard, input.way, input.force),
    }),

    ...resetCommands,
    ...historyCommands,
    ...macroCommands,
    ...moveCommands,
  },
} satisfies Feature;

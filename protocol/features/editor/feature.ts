import * as z from 'zod/mini';
import { isOpenFile } from '../../contract/open-file';
import { readDefinition } from '../../definitions/check';
import { SAVE_FORMATS } from '../../formats/layout-file/schema';
import { command, keyboardCommand, keyboardId } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { watchOfDemo } from '../demo/kept-demos';
import { extrasSchema } from './extras';
import type { OpenFile } from './open-file';
import { openFilesOf } from './open-files';
import { fileName } from './stored-file';
import { takenOver } from './taken-over';

const fileOf = ({ hub, state }: Keyboard): OpenFile | undefined =>
  isOpenFile(state) ? openFilesOf(hub).find(state.id) : undefined;

/** Keeps the edits of opened files and of demos. It comes after all features that read a keyboard. */
export const editor = {
  async open(keyboard) {
    fileOf(keyboard)?.connect(keyboard);
    watchOfDemo(keyboard)?.open(keyboard);
  },
  load: async (keyboard) => (fileOf(keyboard)?.watch ?? watchOfDemo(keyboard))?.load(keyboard),

  commands: {
    'files.open': command({
      summary:
        'Opens a layout file on a virtual keyboard, and returns its id. With `savedText` it has unsaved changes against that.',
      access: 'write',
      input: {
        fileName,
        text: z.string(),
        savedText: z.optional(z.string()),
        format: z.optional(z.enum(SAVE_FORMATS)),
        extras: z.optional(extrasSchema),
        takenOver: z.optional(takenOver),
      },
      run: async (input, hub) => ({
        keyboard: await openFilesOf(hub).open(input),
      }),
    }),

    'files.restore': command({
      summary: 'Opens the files again that were open before the hub started.',
      access: 'write',
      input: {},
      run: (_, hub) => openFilesOf(hub).restore(),
    }),

    'files.useDefinition': command({
      summary: 'Draws an opened file with this definition, and keeps its edits.',
      access: 'write',
      input: { keyboard: keyboardId, fileName, text: z.string() },
      async run(input, hub) {
        const { version, definition } = readDefinition(input.fileName, input.text);
        await openFilesOf(hub).redraw(input.keyboard, { version, definition });
      },
    }),

    'files.markSaved': keyboardCommand({
      summary: 'Notes that what `layout.save` last gave of an opened file has been saved.',
      access: 'write',
      input: { fileName, format: z.enum(SAVE_FORMATS), macros: z.optional(z.boolean()) },
      run: ({ hub, state }, { fileName: name, format, macros = true }) =>
        openFilesOf(hub).get(state.id).markSaved(name, format, macros),
    }),

    'files.close': command({
      summary: 'Closes an opened file and deletes its stored copy. Unsaved changes need `force`.',
      access: 'write',
      input: { keyboard: keyboardId, force: z.optional(z.boolean()) },
      run: ({ keyboard, force }, hub) => openFilesOf(hub).close(keyboard, force),
    }),
  },
} satisfies Feature;

import * as z from 'zod/mini';
import { hubProblems } from '../../contract/problems';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { macroRoomProblems } from '../../layout/problems';
import { decodeSteps, macroFormatOf, printScript, scriptToBytes, warningsOf } from '../../macros';
import type { Problem } from '../../problem';
import { setPrivate } from '../backups';
import { macroAt, saveMacro } from './edit';
import { deleteJournal, firmwareOf, macrosOf } from './journal';
import { macrosPart } from './part';
import { macroProblems } from './problems';
import { requireMacros } from './read';
import { assertMayWriteMacros, loadMacros, refreshMacros, replaceMacros } from './write';

/** More than the largest buffer holds, written with the longest names. */
const MAX_SCRIPT_CHARS = 1_000_000;
const script = z.string().check(z.maxLength(MAX_SCRIPT_CHARS));

export interface MacroReport {
  readonly script: string;
  readonly sizeBytes: number;
  readonly warnings: readonly Problem[];
}

export const macros = {
  part: macrosPart,

  async load(keyboard): Promise<void> {
    if (keyboard.hub.state.value.allows.includes('secrets')) return loadMacros(keyboard);
    const problem = hubProblems.problem('not-allowed', { access: 'secrets' });
    keyboard.publish('macros', { status: 'failed', problem });
  },

  commands: {
    'macros.reload': keyboardCommand({
      summary: 'Reads the macros from the keyboard into the state.',
      access: 'secrets',
      input: {},
      run: refreshMacros,
    }),

    'macros.get': keyboardCommand({
      summary: 'Reads one macro from the keyboard, as a script.',
      access: 'secrets',
      input: { index },
      run: async (keyboard, input) =>
        report(
          keyboard,
          input.index,
          macroAt(keyboard, await requireMacros(keyboard), input.index),
        ),
    }),

    'macros.set': keyboardCommand({
      summary:
        'Writes one macro and reads it back. With `expected`, the script last seen, it refuses to replace another.',
      access: 'secrets',
      isWrite: true,
      input: { index, script, expected: z.optional(z.nullable(script)) },
      async run(keyboard, input, caller) {
        assertMayWriteMacros(keyboard);
        if (!keyboard.services.macros) throw macroProblems.error('no-macros');
        const bytes = scriptToBytes(input.script, macroFormatOf(keyboard.state));
        await saveMacro(keyboard, caller, { ...input, bytes });
        return report(keyboard, input.index, bytes);
      },
    }),

    'history.setPrivate': keyboardCommand({
      summary:
        'Marks a macro as private, which removes it from every snapshot and backup, or unmarks it.',
      access: 'write',
      input: { index, isPrivate: z.boolean() },
      async run(keyboard, input) {
        const stored = await requireMacros(keyboard);
        if (input.index >= stored.count) {
          const params = { index: input.index, count: stored.count, name: keyboard.state.name };
          throw macroRoomProblems.error('no-such-macro', params);
        }
        await setPrivate(keyboard, stored, input.index, input.isPrivate);
      },
    }),

    'macros.repair': keyboardCommand({
      summary: 'Makes a damaged macro buffer play again, with every macro that is whole.',
      access: 'secrets',
      isWrite: true,
      input: {},
      async run(keyboard) {
        assertMayWriteMacros(keyboard);
        const stored = await requireMacros(keyboard);
        return {
          wasDamaged: stored.isDamaged && (await replaceMacros(keyboard, stored, stored.macros)),
        };
      },
    }),

    'macros.recover': keyboardCommand({
      summary: 'Finishes, undoes or forgets an interrupted save that could not be resumed unasked.',
      access: 'secrets',
      isWrite: true,
      input: { choice: z.enum(['finish', 'undo', 'forget']) },
      async run(keyboard, { choice }) {
        assertMayWriteMacros(keyboard);
        const stored = await requireMacros(keyboard, { resumes: false });
        const journal = stored.interrupted;
        if (!journal) throw macroProblems.error('no-interrupted-save');
        if (choice !== 'forget') {
          if (journal.firmware !== firmwareOf(keyboard, stored)) {
            throw macroProblems.error('macro-save-other-firmware');
          }
          const side = choice === 'finish' ? 'after' : 'before';
          await replaceMacros(keyboard, stored, macrosOf(journal, side));
        }
        await deleteJournal(keyboard, stored, journal);
        await refreshMacros(keyboard);
      },
    }),
  },
} satisfies Feature;

function report({ state }: Keyboard, index: number, bytes: Uint8Array): MacroReport {
  const format = macroFormatOf(state);
  const { steps } = decodeSteps(bytes, format);
  if (!steps) throw macroProblems.error('macro-unreadable', { index });
  return {
    script: printScript(steps, format),
    sizeBytes: bytes.length,
    warnings: warningsOf(steps, state),
  };
}

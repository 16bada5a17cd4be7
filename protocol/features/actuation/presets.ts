import * as z from 'zod/mini';
import type { LayoutFile } from '../../formats/layout-file/schema';
import { keyboardCommand } from '../../hub/command';
import type { Keyboard } from '../../hub/context';
import { actuationFormat } from '../../layout/parts/actuation';
import { toLayoutFile } from '../../layout/to-file';
import { KeywrightError, type Problem } from '../../problem';
import { toVendorProductId } from '../../usb-id';
import { currentActuation, loadActuation } from './change';
import { editActuation } from './edit';
import { findPreset, listPresets, removePreset, savePreset } from './preset-store';
import { actuationProblems as problems } from './problems';

const input = { name: z.string() };

function assertHasPresets({ services }: Keyboard): void {
  if (services.analogProfiles) throw problems.error('no-presets');
}

async function find({ hub, state }: Keyboard, name: string): Promise<LayoutFile> {
  const file = await findPreset(hub.store, toVendorProductId(state), name);
  if (!file) throw problems.error('no-such-preset', { name });
  return file;
}

function refuse(problem: Problem): never {
  throw new KeywrightError(problem);
}

export const presetCommands = {
  'actuation.presets': keyboardCommand({
    summary: "Lists the names of the actuation presets for this keyboard's model.",
    access: 'read',
    input: {},
    async run({ hub, state }) {
      const presets = await listPresets(hub.store, toVendorProductId(state));
      return { names: presets.map(({ name }) => name) };
    },
  }),

  'actuation.savePreset': keyboardCommand({
    summary: 'Keeps the present actuation values under a new name.',
    access: 'write',
    input,
    async run(keyboard, { name }) {
      assertHasPresets(keyboard);
      const { store } = keyboard.hub;
      if (await findPreset(store, toVendorProductId(keyboard.state), name)) {
        throw problems.error('preset-exists', { name });
      }
      await loadActuation(keyboard);
      const { file } = toLayoutFile(keyboard.state, {
        actuation: await currentActuation(keyboard),
      });
      await savePreset(store, { name, file });
    },
  }),

  'actuation.applyPreset': keyboardCommand({
    summary: 'Writes the values of a preset that differ from the keyboard.',
    access: 'write',
    input,
    async run(keyboard, { name }) {
      assertHasPresets(keyboard);
      const file = await find(keyboard, name);
      const fileCheck = {
        board: keyboard.state,
        fileName: name,
        file,
        note: refuse,
        leaveOut: refuse,
      };
      await loadActuation(keyboard);
      await editActuation(
        keyboard,
        (current) => actuationFormat.check(fileCheck, current) ?? current,
      );
    },
  }),

  'actuation.deletePreset': keyboardCommand({
    summary: 'Forgets an actuation preset.',
    access: 'write',
    input,
    async run(keyboard, { name }) {
      await removePreset(keyboard.hub.store, { name, file: await find(keyboard, name) });
    },
  }),
};

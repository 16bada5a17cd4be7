import * as z from 'zod/mini';
import { keyboardCommand } from '../../contract/command';
import type { LayoutFile } from '../../formats/layout-file/schema';
import type { Keyboard } from '../../hub/keyboard';
import { KeywrightError, type Problem } from '../../problem';
import { toVendorProductId } from '../../usb-id';
import { toLayoutFile } from '../backups/contents';
import { actuationPart } from '../backups/parts/actuation';
import { currentActuation, editActuation } from './change';
import { actuationProblems as problems } from './problems';

const collection = 'actuation-presets';
const LONGEST_NAME = 60;
const input = { name: z.string() };

const prefixOf = ({ state }: Keyboard): string => `${toVendorProductId(state)}/`;

function keyOf(keyboard: Keyboard, given: string): string {
  const name = given.trim().normalize();
  if (name === '' || name.length > LONGEST_NAME || /\p{Cs}/u.test(name)) {
    throw problems.error('preset-name');
  }
  return prefixOf(keyboard) + encodeURIComponent(name);
}

async function find(keyboard: Keyboard, name: string): Promise<LayoutFile> {
  const file = await keyboard.hub.store.get(collection, keyOf(keyboard, name));
  if (!file) throw problems.error('no-such-preset', { name });
  return file as LayoutFile;
}

function refuse(problem: Problem): never {
  throw new KeywrightError(problem);
}

/** A preset is a layout file with actuation alone, so its keycodes outlive a firmware update. */
export const presetCommands = {
  'actuation.presets': keyboardCommand({
    summary: "Lists the names of the actuation presets for this keyboard's model.",
    access: 'read',
    input: {},
    async run(keyboard) {
      const prefix = prefixOf(keyboard);
      const entries = await keyboard.hub.store.list(collection, { prefix });
      return { names: entries.map(({ key }) => decodeURIComponent(key.slice(prefix.length))) };
    },
  }),

  'actuation.savePreset': keyboardCommand({
    summary: 'Keeps the present actuation values under a new name.',
    access: 'write',
    input,
    async run(keyboard, { name }) {
      const { store } = keyboard.hub;
      const key = keyOf(keyboard, name);
      if (await store.get(collection, key)) throw problems.error('preset-exists', { name });
      const { file } = toLayoutFile(keyboard, { actuation: await currentActuation(keyboard) });
      await store.write([{ collection, key, value: file }]);
    },
  }),

  'actuation.applyPreset': keyboardCommand({
    summary: 'Writes the values of a preset that differ from the keyboard.',
    access: 'write',
    input,
    async run(keyboard, { name }) {
      const file = await find(keyboard, name);
      const fitting = { keyboard, fileName: name, file, note: refuse, leaveOut: refuse };
      await editActuation(keyboard, (current) => actuationPart.check(fitting, current) ?? current);
    },
  }),

  'actuation.deletePreset': keyboardCommand({
    summary: 'Forgets an actuation preset.',
    access: 'write',
    input,
    async run(keyboard, { name }) {
      await find(keyboard, name);
      await keyboard.hub.store.write([
        { collection, key: keyOf(keyboard, name), value: undefined },
      ]);
    },
  }),
};

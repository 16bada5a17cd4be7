import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { parseKeycode } from '../../keycodes';
import { assertLayer } from '../../layout/board';
import { editLayers, type LayerContent, readContent } from './content';
import { layerProblems } from './problems';
import { checkSwap, swap } from './swap';

declare module '../../contract/state' {
  interface FeatureStates {
    /** The layer whose content is ready to be pasted. */
    copiedLayer: number;
  }
}

const clipboards = new WeakMap<Keyboard, LayerContent>();

export const layers = {
  commands: {
    'layers.copy': keyboardCommand({
      summary: "Remembers a layer's keys and encoders as they are now.",
      access: 'read',
      input: { layer: index },
      async run(keyboard, { layer }) {
        assertLayer(keyboard.state, layer);
        clipboards.set(keyboard, await readContent(keyboard, layer));
        keyboard.publish('copiedLayer', layer);
      },
    }),

    'layers.paste': keyboardCommand({
      summary: 'Replaces a layer with the copied one.',
      access: 'write',
      input: { layer: index },
      async run(keyboard, { layer }) {
        assertLayer(keyboard.state, layer);
        const to = clipboards.get(keyboard);
        if (!to) throw layerProblems.error('nothing-copied');
        await editLayers(keyboard, [{ layer, from: await readContent(keyboard, layer), to }]);
      },
    }),

    'layers.swap': keyboardCommand({
      summary: 'Swaps two layers with their names, and renumbers every key that leads to them.',
      access: 'write',
      input: { layer: index, other: index },
      run: (keyboard, { layer, other }) => swap(keyboard, [layer, other]),
    }),

    'layers.checkSwap': keyboardCommand({
      summary: 'Says what would work differently after a swap, or fails as the swap would.',
      access: 'read',
      input: { layer: index, other: index },
      run: (keyboard, { layer, other }) => checkSwap(keyboard, [layer, other]),
    }),

    'layers.clear': keyboardCommand({
      summary: 'Makes a layer transparent. Layer 0 has nothing below it, and becomes KC_NO.',
      access: 'write',
      input: { layer: index },
      async run(keyboard, { layer }) {
        assertLayer(keyboard.state, layer);
        const blank = parseKeycode(layer === 0 ? 'KC_NO' : 'KC_TRNS', keyboard.state.numbering);
        const from = await readContent(keyboard, layer);
        const to = { keys: from.keys.map(() => blank), turns: from.turns.map(() => blank) };
        await editLayers(keyboard, [{ layer, from, to }]);
      },
    }),
  },
} satisfies Feature;

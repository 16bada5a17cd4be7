import { defineProblems } from '../../problem';

export const moveProblems = defineProblems('move', {
  // Refusals
  'needs-shape':
    'To move its keys, Keywright must know where they are on {{name}}, and it has no definition of that keyboard. Add one on the Design page or with "keywright definitions add", or plug that keyboard in.',
  'no-such-part': 'There is no part "{{text}}". Choose from {{names}}.',
  'layer-twice': 'Layer {{layer}} is chosen twice. Each layer can go to one place only.',
  'file-lacks-layer': 'The file has no layer {{layer}}: it has {{count}}, counted from 0.',
  'file-lacks-part':
    'There is nothing to take for "{{name}}": the file or the keyboard lacks that part.',

  // Layers
  'layer-renumbered':
    'Your layer {{from}} becomes layer {{to}}, and the moved keys that lead to it follow.',
  'layer-unreachable':
    'No key leads to layer {{layer}} after this. Put a layer key from the old keyboard on a key, or add one afterwards.',
  'layer-trap': 'No key leads back from layer {{layer}} after this. Add one afterwards.',
  'typing-lost':
    'After this, no key types {{keys}}. Give them a place, or add a number or symbol layer from Recipes afterwards.',
  'typing-kept': 'These would have had no key, so you type them on layer {{layer}}: {{keys}}.',
  'way-on-hold': 'On layer {{layer}}, hold {{key}} to reach layer {{to}}. A tap still types it.',
  'way-on-blank': 'On layer {{layer}}, hold the empty key {{row}},{{col}} to reach layer {{to}}.',
  'way-back':
    'No key would have led back from layer {{layer}}, so its key {{row}},{{col}} now does.',
  'base-needs-switch':
    'No key leads to layer {{layer}} after this. It looks like a second base layer, which the old keyboard may have chosen with a Mac/Windows switch. If you type on it, take it as layer 0.',
  'base-stays':
    'Layer {{layer}} is a second base layer of this keyboard, probably for its Mac/Windows switch, and stays as it is. If your layout does not show, flip that switch.',
  'base-replaced':
    'Layer {{layer}} is a second base layer of this keyboard, probably for its Mac/Windows switch, and now gets keys that are not for typing. If the keyboard types wrongly, flip that switch.',

  // The keyboard's own keys
  'pairing-kept': "Layer {{layer}} keeps this keyboard's keys for pairing and power: {{keys}}.",
  'own-kept': "Layer {{layer}} keeps this keyboard's own keys: {{keys}}.",
  displaced: 'Left out of layer {{layer}}, where those keys stay: {{keys}}.',
  'way-kept':
    'Key {{row}},{{col}} of layer {{layer}} becomes {{key}} in place of {{displaced}}, so that you can still reach the pairing keys.',
  'own-replaced': "These keys of this keyboard's maker are on no layer after this: {{keys}}.",

  // Keycodes
  'maker-key': 'Left out, since this keyboard has no key of that name from its maker: {{keys}}.',
  'no-keycode': "Left out, since this keyboard's firmware has no such key: {{keys}}.",
  'no-layer': 'Left out, since the layer does not come along: {{keys}}.',
  'no-macro': 'Left out, since the macro does not come along: {{keys}}.',
  'no-dance': 'Left out, since the tap dance does not come along: {{keys}}.',
  'key-replaced': '{{key}} cannot come along as it is, and becomes {{stand}}.',
  'own-slot':
    "These keys will do what this keyboard's own macros and tap dances do, which stay as they are: {{keys}}.",

  // Other parts
  'macro-unfit': 'It has a key that this keyboard cannot send.',
  'entry-unfit': 'It has a key that cannot come along.',
  'combo-keyless': 'Not all of its keys are on this keyboard, so it cannot be pressed.',
});

import { defineProblems } from '../../problem';

export const actuationProblems = defineProblems('actuation', {
  'rt-zero':
    'With a rapid trigger travel of 0 mm, a key would press and release by itself. Set both travels to 0.01 mm or more.',
  'dks-down-order':
    'Bottom out ({{deep}} mm) must be at least as deep as Press ({{shallow}} mm). Change one of the two.',
  'dks-up-order':
    'Lift ({{deep}} mm) must be at least as deep as Release ({{shallow}} mm). Change one of the two.',
  'actuation-not-kept': 'The keyboard did not keep the new actuation values. Its own are shown.',
  'no-analog-profiles':
    '{{name}} has no analog profiles, global values, toggle keys or opposite keys.',
  'no-dead-zones': 'This keyboard has no dead zones.',
  'no-continuous': 'This keyboard has no continuous rapid trigger.',
  'no-ap-switch': 'The actuation points of this keyboard cannot be turned off.',
  'no-presets': 'This keyboard has analog profiles in place of presets.',
  'dks-every-layer':
    'On this keyboard a dynamic keystroke replaces its key on every layer, so it cannot be set for one alone. Use layer 0.',
  'dks-keycode':
    'A dynamic keystroke of this keyboard cannot type {{code}}. Choose an ordinary key or a modifier; for a shortcut, give each of its keys an action.',
  'pair-taken': 'Key {{row}},{{col}} is in another pair already. Remove that pair first.',
  'travel-taken': 'Another page is now watching the key travel of {{name}}.',
  'preset-name': 'Give the preset a name of 1 to 60 characters.',
  'preset-exists': 'There is a preset "{{name}}" already. Delete it, or choose another name.',
  'no-such-preset': 'There is no preset "{{name}}" for this keyboard.',
});

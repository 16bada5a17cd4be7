import { defineProblems } from '../../../protocol/problem';

export const clipboardProblems = defineProblems('key-clipboard', {
  'nothing-copied': 'No keys have been copied yet. Select some and copy them first.',
  'not-read': 'These keys are still being read from the keyboard. Try again in a moment.',
  'not-editable': 'This key cannot be changed on this keyboard. Select another one.',
  'no-same-places':
    'The keys were copied from a keyboard with other keys. Select the key where {{first}}, the first of them, should go.',
  'no-room':
    'Nothing was pasted: from this key on, there is no place for {{keys}}. Select the key where {{first}}, the first copied key, should go.',
  'only-turns':
    'Nothing was pasted: the copied knob can only be turned, so it needs a knob whose turns can be changed.',
  'no-press':
    'Nothing was pasted: this knob can only be turned. Choose what each turn does below the keyboard.',
  'no-keycode': 'Nothing was pasted: the firmware of {{name}} does not have {{keys}}.',
  'maker-key':
    'Nothing was pasted: {{name}} has nothing like {{keys}}, which the maker of the other keyboard added.',
  'no-layer': 'Nothing was pasted: {{name}} does not have the layer for {{keys}}.',
  'no-macro': 'Nothing was pasted: {{name}} does not have the macro for {{keys}}.',
  'other-slot':
    'Nothing was pasted: {{keys}} would do something else on {{name}}, which lacks that macro or tap dance. Make it there first, or bring it along with a move in Save + Load.',
  'slot-unknown':
    'Nothing was pasted: {{keys}} may do something else on {{name}}. Connect the keyboard that you copied from, so that its macros and tap dances can be compared.',
  'no-dance': 'Nothing was pasted: {{name}} does not have the tap dance for {{keys}}.',
});

import { defineProblems } from '../../problem';

export const openProblems = defineProblems('open', {
  'definition-misfit':
    'The definition of {{name}} has {{rows}} × {{cols}} places for keys, which does not fit {{file}}. Choose the definition of the keyboard that the file was saved from.',
  'too-many-places':
    '{{file}} has {{count}} keys in a layer, and a keyboard has from 1 to {{limit}}. Check that it is the right file.',
  'geometry-unread': "The keyboard's shape in this file cannot be read.",
  'definition-other-name':
    'This file was saved for "{{name}}", and is drawn as "{{keyboard}}", which has the same USB ids.',
  'definition-other-matrix':
    'The definition of {{name}} has the USB ids of this file and another number of keys, so it is not used.',
  'definition-unreached': "The keyboard's definition could not be looked up: {{detail}}",
  'numbering-assumed':
    'Some keycodes are numbers, and the file does not say which firmware they are for. They are read as in VIA protocol {{numbering}}.',
  'needs-definition':
    'To save this layout in that format, Keywright needs the definition of {{name}}.',
  'no-usb-ids':
    "The file has no USB ids, since the keyboard's definition is not known. So VIA does not load it.",
  'places-unset': 'Keys and knob turns that the file does not give are empty: {{count}}.',
});

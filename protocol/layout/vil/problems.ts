import { defineProblems } from '../../problem';

export const vilProblems = defineProblems('vil', {
  // Loading
  'vil-unchecked':
    'Keywright cannot tell whether this Vial file is for {{keyboard}}: the file or the keyboard has no Vial id to compare. Check that it is the right file.',
  'vil-rounded-uid':
    "Another program has rounded the keyboard's id in this file. What is left of it matches this keyboard.",
  'vil-rows':
    '{{file}} {{path}}: there are {{found}} rows, and the keyboard has {{count}}. Correct it, or save the layout again.',
  'vil-columns':
    '{{file}} {{path}}: there are {{found}} keys, and a row of the keyboard has {{count}}. Correct it, or save the layout again.',
  'vil-unknown-choices':
    'The file has layout options that this keyboard lacks. Where a choice does not exist, the first one is taken.',
  'vil-vendor-settings':
    "Left out: the settings with the numbers {{ids}}. They are the maker's own, and stay as they are.",
  'vil-untypable':
    'Its text has characters that a keyboard cannot type, such as accented letters. It is stored as Vial would store it.',

  // Saving
  'vil-no-lighting':
    'Lighting and menu values are not included: a Vial file has no place for them. A Keywright file keeps them.',
  'vil-no-deviceSettings':
    'Debounce, sleep and the like are not included: a Vial file has no place for them. A Keywright file keeps them.',
  'vil-no-actuation':
    'Actuation is not included: a Vial file has no place for it. A Keywright file keeps it.',
  'vil-private-macros':
    'No macros are included. This layout has no copy of the private ones ({{slots}}), and Vial would erase them if it loaded the others.',
  'vil-macro-unwritable':
    'A Vial file cannot hold its bytes, so it is saved as empty, and loading the file erases it. A Keywright file keeps it.',
  'vil-options-reset':
    'A Vial file must have layout options, so it has the first choice of each. Loading it sets those.',
  'vil-needs-definition':
    'To save this layout as a Vial file, Keywright needs the definition of {{name}}. Plug that keyboard in and try again, or save it as a Keywright file.',
});

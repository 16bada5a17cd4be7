import { defineProblems } from '../../problem';

export const layoutFileProblems = defineProblems('layout-files', {
  invalid: 'Could not load file: invalid data.',
  'layout-member':
    '{{file}} {{path}}: this is missing or of the wrong kind (found: {{found}}). Correct it, or save the layout again.',
  'layout-too-many':
    '{{file}} {{path}}: there are {{count}} entries, which is over the limit of {{limit}}. Check that it is the right file.',
  'layout-is-definition':
    '{{file}} is a keyboard definition, not a saved layout. Add it as a definition; to load a layout, choose a file that VIA, Vial or Keywright saved.',
  'layout-is-qmk':
    "{{file}} is QMK's description of a keyboard, and has no keys to load. Choose its keymap.json, or a file that VIA, Vial or Keywright saved.",
  'layout-is-web-page':
    '{{file}} is a saved web page (HTML), not a layout. Download the raw JSON file: on GitHub, use the "Raw" button.',
  'layout-is-unknown':
    '{{file}} is not a saved layout. One is a JSON object with "name", "vendorProductId" and "layers".',
  'layout-newer':
    '{{file}} was saved by a newer Keywright (format {{version}}). Update Keywright, or remove the file\'s "keywright" member to load only its keys, encoders and macros.',
  'launcher-twice': '{{file}}: layer {{layer}} gives the key {{row}},{{col}} two keycodes.',
  'launcher-missing':
    'Layer {{layer}} of the file lacks keys of this keyboard, which stay as they are: {{count}}.',
  'launcher-import':
    'This is a Keychron Launcher export. Only keys and knobs are taken from it; macros, lighting and layout options stay as they are.',
  'launcher-outside':
    'Left out: places in the file that are outside the matrix of this keyboard ({{count}}, of which {{used}} hold a keycode).',
  'launcher-members': 'Left out: {{members}}, which Keywright cannot read from this kind of file.',
});

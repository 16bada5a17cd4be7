import { defineProblems } from '../problem';

export const definitionProblems = defineProblems('definitions', {
  // The wrong kind of file
  'is-web-page':
    '{{file}}: this is a saved web page (HTML), not a definition. Download the raw JSON file: on GitHub, use the "Raw" button.',
  'is-qmk-info':
    '{{file}}: this is a QMK info.json or keyboard.json, which builds firmware. A VIA definition is needed, with "matrix" and "layouts.keymap": ask the keyboard\'s vendor for it.',
  'is-qmk-keymap':
    '{{file}}: this is a QMK keymap.json, which builds firmware. A VIA definition is needed, with "matrix" and "layouts.keymap": ask the keyboard\'s vendor for it.',
  'is-layout':
    "{{file}}: this is a saved layout (keymap and macros), not a definition. Load it as a layout; for the definition, ask the keyboard's vendor.",
  'is-kle':
    '{{file}}: this is keyboard-layout-editor data alone. Put it under "layouts.keymap" in a definition that also has "name", "vendorId", "productId" and "matrix".',
  'is-unknown':
    '{{file}}: this is not a keyboard definition. One is a JSON object with "name", "vendorId", "productId", "matrix" and "layouts".',

  // Errors
  'bad-name':
    '{{file}} {{path}}: the name is missing or is not text. Write it like "name": "My Keyboard".',
  'bad-usb-id':
    '{{file}} {{path}}: the USB id is missing or is not a 16-bit hex number. Write it like "0x3434".',
  'bad-vendor-product-id':
    '{{file}} {{path}}: this must be a whole number from 0 to 4294967295. Write vendor id × 65536 + product id.',
  'bad-matrix':
    '{{file}} {{path}}: the matrix needs whole numbers of rows and columns, from 1 to the limit of 64. Write the firmware\'s size without quotes, like {"rows": 5, "cols": 15}.',
  'bad-layouts':
    '{{file}} {{path}}: the list of key rows is missing. Put the JSON from keyboard-layout-editor under "layouts": {"keymap": [...]}.',
  'bad-row': '{{file}} {{path}}: a row must be a list of keys. Write it like ["0,0", "0,1"].',
  'bad-row-item':
    '{{file}} {{path}}: this is neither a key nor its properties. Write a key like "0,1" and properties like {"w": 2}.',
  'bad-number':
    '{{file}} {{path}}: this must be a number from -1000 to 1000, and a size must be above 0. Write it without quotes, like 1.25.',
  'bad-alignment':
    '{{file}} {{path}}: the legend alignment must be from 0 to 7. Remove it to get the default.',
  'bad-value':
    '{{file}} {{path}}: this value is missing or of the wrong kind. Correct it, or export the file again.',
  'too-many-keys':
    '{{file}} {{path}}: there are more keys than the limit of {{limit}}. Remove some.',
  'too-many-entries':
    '{{file}} {{path}}: there are more entries than the limit of {{limit}}. Remove some.',
  'too-wide':
    '{{file}} {{path}}: the keys spread over more than the limit of {{limit}} key widths. Check their "x" and "y".',
  'no-keys':
    '{{file}} {{path}}: no key is wired. Give each key its "row,col" as the top left legend.',
  'position-missing':
    '{{file}} {{path}}: the key {{legend}} has no matrix position. Write "row,col" as its top left legend, or make it a decal.',
  'position-misplaced':
    '{{file}} {{path}}: the key {{legend}} has {{position}} in the wrong legend position. "row,col" belongs at the top left: the first line, with the default alignment ("a": 4).',
  'outside-matrix':
    '{{file}} {{path}}: the key {{row}},{{col}} is outside the matrix of {{rows}} rows and {{cols}} columns, counted from 0. Correct the key or "matrix".',
  'index-too-large':
    '{{file}} {{path}}: the key {{legend}} has an encoder, lighting or option number over the limit of {{limit}}. Correct its legend.',

  // Warnings
  'read-as-vial':
    "{{file}}: this is a Vial definition, and is read by Vial's rules. A Vial keyboard carries its own, so it works without this file.",
  'key-dropped':
    '{{file}} {{path}}: the key {{legend}} is left out, as Vial does. Write "row,col" as its top left legend, or make it a decal.',
  'placeholder-vendor-id':
    "{{file}} {{path}}: 0xFEED is QMK's placeholder vendor id, which many keyboards share, so this definition may match others too. Give the firmware an id of its own.",
  'decimal-usb-id':
    '{{file}} {{path}}: the number {{value}} was read as decimal, which is {{hex}}. Write the id as hex text to be sure.',
  'field-ignored':
    '{{file}} {{path}}: this is not part of a {{version}} definition and is ignored. Check its spelling, or remove it.',
  'field-malformed':
    '{{file}} {{path}}: this has the wrong form and is ignored. Write it like {{example}}.',
  'blank-key':
    '{{file}} {{path}}: this key has no legend, so it cannot be remapped. Write "row,col" as its top left legend, or make it a decal.',
  'option-gap':
    '{{file}} {{path}}: the key {{legend}} belongs to a layout option but has no switch, so it cannot be remapped. VIA refuses such a key: make it a decal.',
  'stray-mark':
    '{{file}} {{path}}: the key {{legend}} has stray characters, and is read as {{pair}}. Remove them.',
  'position-elsewhere':
    '{{file}} {{path}}: the key {{legend}} is read as the switch {{position}}, but VIA wants "row,col" at the top left: the first line, with the default alignment ("a": 4).',
  'option-unreadable':
    '{{file}} {{path}}: the bottom right legend of the key {{legend}} is not a layout option, so the key is always shown. Write it as "group,option", or remove it.',
  'encoder-unreadable':
    '{{file}} {{path}}: the key {{legend}} looks like an encoder but is drawn as a plain key. Write "e" and its number, like "e0", as the centre legend.',
  'option-without-keys':
    '{{file}} {{path}}: layout option {{group}} has no keys, so it does not change the picture. Mark its keys with "{{group}},0" and "{{group}},1" at the bottom right.',
  'option-without-label':
    '{{file}} {{path}}: choice {{choice}} of layout option {{group}} has keys but no label, so it cannot be chosen. Add the label.',
  'option-without-default':
    '{{file}} {{path}}: layout option {{group}} has no keys for choice 0, so its first choice with keys is shown. Add a key or a decal marked "{{group}},0".',
  'options-too-wide':
    '{{file}} {{path}}: the layout options need {{bits}} bits and a keyboard stores {{limit}}, so the first ones cannot be saved. Remove some.',
  'unknown-lighting':
    '{{file}} {{path}}: the lighting preset {{name}} is unknown, so its controls are left out. Use one of {{known}}.',
  'unknown-menu':
    '{{file}} {{path}}: the built-in menu {{name}} is unknown and is left out. Use one of {{known}}.',
  'unknown-keycode-module':
    '{{file}} {{path}}: the keycode module {{name}} is unknown and is left out. Use one of {{known}}.',
  'duplicate-range':
    '{{file}} {{path}}: the id {{name}} is also used by the range at {{other}}, so a rule that names it is ambiguous. Give each range its own id.',
  'bad-show-if':
    '{{file}} {{path}}: the rule {{rule}} cannot be read at character {{column}}, so it hides nothing. Write it like "{id_effect} != 0".',
  'unknown-reference':
    '{{file}} {{path}}: no fitting control has the id {{name}}, so this part of the rule is ignored. Check its spelling.',
  'unknown-control':
    '{{file}} {{path}}: the control type {{name}} is unknown, so this control is left out. Use one of {{known}}.',
  'bad-control':
    '{{file}} {{path}}: this has the wrong form, so the control is left out. Write it like {{example}}.',
  'more-problems':
    '{{file}}: {{total}} more problems are not listed. Correct the ones above and check again.',
});

export type DefinitionCode = keyof typeof definitionProblems.templates;

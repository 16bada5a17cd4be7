import { defineProblems } from '../../problem';

export const keymapJsonProblems = defineProblems('qmk', {
  // Loading
  'qmk-data-needed':
    "The keys of a QMK keymap can only be placed with QMK's data on {{folder}}, which is not at hand here.",
  'qmk-layer-length':
    '{{file}}: layer {{layer}} has {{found}} keys, and {{layout}} has {{count}}. Correct the layer, or the name of the layout.',
  'qmk-key-outside':
    'Left out: {{text}} on layer {{layer}}, since this keyboard has no key {{row}},{{col}}.',
  'qmk-keys-stay':
    'The file is for {{layout}}, which lacks some keys of this keyboard. They stay as they are: {{keys}}.',
  'qmk-other-ids':
    'QMK knows {{folder}} by other USB ids than this keyboard has. Check that it is the same model.',
  'qmk-no-language':
    'QMK publishes no key names for the language "{{language}}", so keys with such names cannot be read.',
  'qmk-macro-language':
    'Its text is for the layout "{{language}}", which Keywright does not know. Correct "host_language" in the file, or remove it.',
  'qmk-own-keycodes':
    "These keys are the keymap's own, and do something only in firmware that was built with its code: {{names}}.",
  'qmk-beep': 'Its beep is left out, since stored macros have none.',

  // Saving
  'qmk-check-model':
    'The file is for QMK\'s {{folder}} ("{{name}}"), which has the USB ids of this keyboard. Unrelated keyboards share them: check that it is your model before you flash it.',
  'qmk-key-lost': 'Left out: key {{row}},{{col}} ({{keycodes}}), which {{layout}} does not have.',
  'qmk-layer-lost': 'Left out: layer {{layer}}. QMK builds {{count}} layers, counted from 0.',
  'qmk-knob-lost': "Left out: encoder {{encoder}}, which QMK's {{folder}} does not have.",
  'qmk-keycode-lost': "Today's QMK has no {{text}}, so it is saved as KC_NO, which does nothing.",
  'qmk-custom-keys':
    "These keys are the maker's or the keymap's own, and do nothing in the new firmware if their code is not in QMK itself: {{names}}.",
  'qmk-dance-keys':
    'These keys do nothing in the new firmware, since a QMK keymap cannot say what a tap dance does: {{names}}.',
  'qmk-macro-surplus': 'Left out: a QMK keymap holds {{count}} macros, counted from 0.',
  'qmk-macro-unwritable': 'Left out: a QMK keymap cannot hold its bytes.',
  'qmk-macro-key': 'Left out: a macro in a QMK keymap cannot press {{text}}.',
  'qmk-macro-private': 'Left out: it is private, so this layout has no copy.',
  'qmk-without-via':
    'Keywright cannot change the keys of firmware that is built from this file. VIA is left off, since {{count}} layers may not fit into its storage.',
  'qmk-not-vial': "Firmware that is built from this file has VIA's features, and not Vial's.",
  'qmk-no-settings': 'Left out: lighting and menu values. A Keywright file keeps them.',
  'qmk-no-layoutOptions': 'Left out: the layout options. A Keywright file keeps them.',
  'qmk-no-actuation': 'Left out: actuation. A Keywright file keeps it.',
  'qmk-no-tapDances': 'Left out: the tap dances. A Keywright file keeps them.',
  'qmk-no-combos': 'Left out: the combos. A Keywright file keeps them.',
  'qmk-no-keyOverrides': 'Left out: the key overrides. A Keywright file keeps them.',
  'qmk-no-altRepeatKeys': 'Left out: the alternate repeat keys. A Keywright file keeps them.',
  'qmk-no-keyColors': 'Left out: the colors of single keys. A Keywright file keeps them.',
  'qmk-no-deviceSettings': 'Left out: debounce, sleep and the like. A Keywright file keeps them.',
  'qmk-no-qmkSettings': 'Left out: the behavior settings. A Keywright file keeps them.',
});

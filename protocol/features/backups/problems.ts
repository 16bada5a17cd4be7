import { defineProblems } from '../../problem';

export const backupProblems = defineProblems('backups', {
  // Why a layout is refused
  'other-keyboard':
    'Could not import layout. This file was created for a different keyboard: {{name}} ({{file}})',
  'wrong-key-count': 'Could not import layout: incorrect number of keys in one or more layers.',
  'wrong-macro-count': 'Could not import layout: incorrect number of macros.',
  incomplete: 'Could not import layout: this keyboard cannot take all of it.',
  'other-matrix':
    "The keyboard's firmware has another switch matrix now. Keys can go back by row and column, but some may land in other places.",
  'layer-size': 'Layer {{layer}} has {{found}} keys in the file, and {{count}} on the keyboard.',
  'matrix-size':
    'The file is for a matrix of {{fileRows}} × {{fileCols}}, and the keyboard has {{rows}} × {{cols}}.',

  // Places
  'at-key': 'Layer {{layer}}, key {{row}},{{col}}:',
  'at-left-turn': 'Layer {{layer}}, encoder {{encoder}}, counter-clockwise:',
  'at-right-turn': 'Layer {{layer}}, encoder {{encoder}}, clockwise:',
  'at-macro': 'Macro {{index}}:',

  // What a load leaves out, or should be known before it
  'no-counterpart': '{{text}} has no counterpart in this firmware, so this stays as it is.',
  'hex-meaning': '{{text}} is kept as a number. On this keyboard it means {{meaning}}.',
  'surplus-layer': 'Left out: layer {{layer}}. The keyboard has {{count}} layers, counted from 0.',
  'surplus-macro': 'Left out: macro {{index}}. The keyboard has {{count}} macros, counted from 0.',
  'surplus-encoder': 'Left out: encoder {{encoder}}, which this keyboard cannot remap.',
  'layers-stay': 'The file ends before layer {{layer}}. The layers from there on stay as they are.',
  'options-unfit': 'Left out: the layout options, which are not those of this keyboard.',
  'settings-unfit': 'Left out, since this keyboard has no counterpart: {{labels}}.',
  'macros-unsupported': 'Left out: the macros, which this keyboard cannot take.',
  'macros-left-out': 'Left out: all macros.',
  'macro-bytes-unfit': 'Left out: its bytes are in the format of another firmware.',
  'actuation-unfit': "Left out: one key's actuation.",
  'macro-stays': 'It stays as it is.',
  'macros-omitted': "This layout was saved without macros. The keyboard's own stay as they are.",
  'macro-private': "It is private, so this layout has no copy. The keyboard's own stays as it is.",
  'later-changes-stay': 'Keys and macros that were changed since stay as they are: {{keptCount}}.',
  'member-unknown': 'Left out: "{{member}}", which this Keywright cannot load.',

  // Saving
  'no-via-name':
    'VIA has no name for {{keycode}}. It is saved as {{text}}, which Keywright loads and VIA turns into KC_NO.',
  'macro-as-bytes':
    'It has no script, so it is saved as bytes, which Keywright loads and VIA leaves empty.',
  'skipped-encoders': 'Encoders are not included: the firmware does not report them.',
  'skipped-layoutOptions': 'Layout options are not included: the firmware does not report them.',
  'skipped-actuation':
    'Actuation is not included: the firmware does not report it in a known form.',
  'skipped-macros': 'Macros are not included: the firmware does not report them.',
  'skipped-settings':
    'Lighting and menu values are not included: the firmware does not report them.',
  'skipped-values': 'Not included, since the firmware does not report them: {{labels}}.',

  // Loading
  'load-rolled-back': 'The layout could not be loaded, and the keyboard is as it was before.',
  'load-interrupted':
    'The load was cut off. When the keyboard is back, finish or undo it on the Configure page, or with "keywright load --finish" or "keywright load --undo".',
  'edit-interrupted':
    'The change was cut off halfway. When the keyboard is back, finish or undo it on the Configure page, or with "keywright load --finish" or "keywright load --undo".',
  'preview-outdated':
    '{{name}} has changed since the differences were shown, so nothing was written. Look at them again.',
  'load-lost-daemon':
    'The daemon went away during the load, so the keyboard may hold only a part of the layout. Start the daemon again to finish or undo the load.',
  'no-interrupted-load': '{{name}} has no load to finish or undo.',
  'no-layers': '{{name}} has no layers, so there is no layout to save or load.',

  // History
  'no-such-snapshot': 'There is no snapshot "{{id}}". It may have been deleted; see the history.',
  'macros-not-stored':
    'This may erase {{slots}} for good, since history is set not to store macros. To keep a copy, save the layout to a file first.',
  'private-macros-at-risk':
    'This may erase {{slots}} for good, since history has no copy of private macros. To keep a copy, save the layout to a file first.',
  'snapshot-failed': 'The layout could not be stored in history.',
});

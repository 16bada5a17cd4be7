import { defineProblems, type Problem, withCause } from '../problem';

// The areas name the locale files, and scripts see them.

export const layoutProblems = defineProblems('backups', {
  // Why a layout is refused
  'cannot-import': 'Could not import layout.',
  'other-keyboard': 'This file was created for a different keyboard: {{name}} ({{file}}).',
  'wrong-key-count':
    'Only a part of this layout can be loaded: incorrect number of keys in one or more layers.',
  'wrong-macro-count': 'Only a part of this layout can be loaded: incorrect number of macros.',
  incomplete: 'Only a part of this layout can be loaded.',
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
  'left-out': 'Left out:',

  // What a load leaves out, or should be known before it
  'other-name':
    'This file was saved for "{{name}}", and this keyboard is "{{keyboard}}". Unrelated keyboards can share USB ids, so check that it is the right file.',
  'layer-short':
    'Its keys are taken in order, so those after a missing one land in other places. From key {{row}},{{col}} on, the layer stays as it is.',
  'layer-long':
    'Its keys are taken in order, so those after an extra one land in other places. The surplus at its end is left out.',
  'more-left-out': 'More is left out than is listed here: {{count}}.',
  'no-counterpart': '{{text}} has no counterpart in this firmware, so this stays as it is.',
  'hex-meaning': '{{text}} is kept as a number. On this keyboard it means {{meaning}}.',
  'surplus-layer': 'Left out: layer {{layer}}. The keyboard has {{count}} layers, counted from 0.',
  'surplus-macro': 'Left out: macro {{index}}. The keyboard has {{count}} macros, counted from 0.',
  'surplus-encoder': 'Left out: encoder {{encoder}}, which this keyboard cannot remap.',
  'layers-stay': 'The file ends before layer {{layer}}. The layers from there on stay as they are.',
  'options-unfit': 'Left out: the layout options, which are not those of this keyboard.',
  'option-unfit': 'Left out: the layout option "{{label}}", which has no choice {{choice}}.',
  'options-unread': 'Left out: the layout options, which this keyboard does not report.',
  'settings-unfit': 'Left out, since this keyboard has no counterpart: {{labels}}.',
  'macros-unsupported': 'Left out: the macros, which this keyboard cannot take.',
  'macros-left-out': 'Left out for lack of room: {{slots}}.',
  'macro-bytes-unfit': 'Left out: its bytes are in the format of another firmware.',
  'actuation-unfit': "Left out: one key's actuation.",
  'macros-omitted': "This layout was saved without macros. The keyboard's own stay as they are.",
  'macro-private': "It is private, so this layout has no copy. The keyboard's own stays as it is.",
  'later-changes-stay': 'Keys and macros that were changed since stay as they are: {{keptCount}}.',
  'member-unknown': 'Left out: "{{member}}", which this Keywright cannot load.',

  // Saving
  'no-via-name':
    'VIA has no name for {{keycode}}. It is saved as {{text}}, which Keywright loads and VIA turns into KC_NO.',
  'macro-as-bytes':
    'It has no script, so it is saved as bytes, which Keywright loads and VIA leaves empty.',
  'macro-no-via-name':
    'VIA has no name for {{list}}, which would damage the later macros there. So this one is saved as bytes, which Keywright loads and VIA leaves empty.',
  'skipped-layers':
    'Layers after the fourth are not included: the firmware does not say how many it has.',
  'skipped-encoders': 'Encoders are not included: the firmware does not report them.',
  'skipped-layoutOptions': 'Layout options are not included: the firmware does not report them.',
  'skipped-actuation':
    'Actuation is not included: the firmware does not report it in a known form.',
  'skipped-macros': 'Macros are not included: the firmware does not report them.',
  'skipped-settings':
    'Lighting and menu values are not included: the firmware does not report them.',
  'skipped-tapDances': 'Tap dances are not included: the firmware does not report them.',
  'skipped-combos': 'Combos are not included: the firmware does not report them.',
  'skipped-keyOverrides': 'Key overrides are not included: the firmware does not report them.',
  'skipped-altRepeatKeys':
    'Alternate repeat keys are not included: the firmware does not report them.',
  'skipped-qmkSettings': 'Behavior settings are not included: the firmware does not report them.',
  'skipped-keyColors':
    'The colors of single keys are not included: the firmware does not report them.',
  'skipped-deviceSettings':
    'Debounce, sleep and the like are not included: the firmware does not report them.',
  'skipped-values': 'Not included, since the firmware does not report them: {{labels}}.',
});

/** Says that what `fault` is about is not loaded. */
export const leftOut = (fault: Problem): Problem =>
  withCause(layoutProblems.problem('left-out'), fault);

export const entryProblems = defineProblems('entries', {
  'at-tapDances': 'Tap dance {{index}}:',
  'surplus-tapDances': 'Left out: tap dance {{index}}. The keyboard has {{slots}}, counted from 0.',
  'no-tapDances': 'Left out: the tap dances, which this keyboard cannot take.',
  'stay-tapDances': "The file ends before tap dance {{index}}. The keyboard's later ones stay.",
  'at-combos': 'Combo {{index}}:',
  'surplus-combos': 'Left out: combo {{index}}. The keyboard has {{slots}}, counted from 0.',
  'no-combos': 'Left out: the combos, which this keyboard cannot take.',
  'stay-combos': "The file ends before combo {{index}}. The keyboard's later ones stay.",
  'at-keyOverrides': 'Key override {{index}}:',
  'surplus-keyOverrides':
    'Left out: key override {{index}}. The keyboard has {{slots}}, counted from 0.',
  'no-keyOverrides': 'Left out: the key overrides, which this keyboard cannot take.',
  'stay-keyOverrides':
    "The file ends before key override {{index}}. The keyboard's later ones stay.",
  'at-altRepeatKeys': 'Alternate repeat key {{index}}:',
  'surplus-altRepeatKeys':
    'Left out: alternate repeat key {{index}}. The keyboard has {{slots}}, counted from 0.',
  'stay-altRepeatKeys':
    "The file ends before alternate repeat key {{index}}. The keyboard's later ones stay.",
  'no-altRepeatKeys': 'Left out: the alternate repeat keys, which this keyboard cannot take.',
});

export const placeProblems = defineProblems('keymap', {
  'no-such-layer': 'There is no layer {{layer}}: {{name}} has {{count}}, counted from 0.',
});

export const macroRoomProblems = defineProblems('macro-buffer', {
  'no-such-macro': 'There is no macro {{index}}: {{name}} has {{count}}, counted from 0.',
  'macros-too-large':
    'Macro size ({{size}}) exceeds buffer size ({{limit}}). Bytes too many: {{excess}}.',
  'macro-holds-zero': 'Macro {{index}} holds a zero byte, which would end it early.',
  'macros-damaged':
    'The macros on this keyboard are damaged or were never set up, so none of them plays. If a save was cut off, connect through the desktop app or the browser that was saving: it has a copy. Otherwise repair them in the Macros pane, or with "keywright macro repair".',
});

export const travelProblems = defineProblems('actuation', {
  'travel-range': 'A travel must be from 0 to 4 mm, not {{travel}}.',
  'dead-zones':
    'The point at {{ap}} mm lies in a dead zone (top {{dzt}} mm, bottom {{dzb}} mm). Move the point, or make the zone smaller.',
  'no-analog-key': 'This keyboard has no key {{key}}.',
  'dks-shape': 'A dynamic keystroke has four travels, and four actions of four points from 0 to 3.',
  'dks-full': 'All {{count}} dynamic keystroke entries are used. Clear one first.',
  'at-dks': 'Dynamic keystroke of key {{row}},{{col}} on layer {{layer}}',
  'actuation-left-out': 'Left out: "actuation", which this keyboard does not offer.',
});

export const nameProblems = defineProblems('names', {
  'name-long': 'A name can have at most {{limit}} characters. Shorten it.',
  'name-control': 'A name cannot hold control characters. Type it again as plain text.',
  'name-number': '"{{name}}" would be taken for a number. Put a letter in the name.',
  'layers-name-taken': 'Layer {{index}} is already called "{{name}}". Choose another name.',
  'at-layers-name': 'The name of layer {{index}}:',
  'at-macros-name': 'The name of macro {{index}}:',
  'names-not-stored': 'The names could not be stored on this computer.',
  'names-left-out':
    "This format has no place for the names of layers and macros. Keywright's own layout file keeps them.",
  'macros-name-taken': 'Macro {{index}} is already called "{{name}}". Choose another name.',
});

export const renumberProblems = defineProblems('layers', {
  'swap-key-unfit':
    'Nothing was swapped: the key {{key}} would have to lead to layer {{layer}}, and a key of its kind cannot go that high. Change that key first.',
  'swap-fixed-key':
    'Nothing was swapped: the key {{key}} always leads to layer {{layer}}, and with its twin to layer 3. Replace it with an ordinary layer key first.',
  'swap-override-unfit':
    'Nothing was swapped: key override {{index}} would have to work on layer {{layer}}, and overrides end at layer 15. Change its layers first.',
  'swap-at-key': 'It is in row {{row}}, column {{col}} of layer {{layer}}.',
  'swap-at-knob': 'It is on knob {{encoder}} of layer {{layer}}.',
  'swap-in-macro': 'It is in macro {{index}}.',
  'swap-in-dks':
    'It is in the dynamic keystroke in row {{row}}, column {{col}} of layer {{layer}}.',
  'swap-in-tapDances': 'It is in tap dance {{index}}.',
  'swap-in-combos': 'It is in combo {{index}}.',
  'swap-in-keyOverrides': 'It is in key override {{index}}.',
  'swap-in-altRepeatKeys': 'It is in alternate repeat key {{index}}.',
  'swap-covers':
    'A key on layer {{from}} turns on layer {{to}}. After the swap that layer lies beneath it, and a higher layer always wins, so {{keyCount}} of its keys cannot be reached that way.',
  'swap-moves-system':
    "The keyboard's switch always picks layer {{layer}} for {{system}}. After the swap, that position gives the keys that are now on layer {{other}}.",
  'swap-empty-base':
    'The keyboard starts on layer 0, and layer {{layer}} is empty. After the swap it types nothing.',
  'swap-thin-base':
    'The keyboard starts on layer 0, where nothing shows through from below. After the swap, the transparent keys of layer {{layer}} do nothing ({{keyCount}} in all).',
});

import { defineProblems } from '../../problem';

export const draftProblems = defineProblems('drafts', {
  'other-ids':
    '{{file}} is for {{definitionName}} ({{definitionIds}}), and this keyboard is {{ids}}. A wrong definition can scramble the keymap.',
  'other-version': '{{file}} is a {{version}} definition, and {{wanted}} is chosen.',
  'same-ids':
    '{{file}} and {{other}} both have the USB ids {{ids}}, so one would replace the other. Load only one of them.',
  'daemon-has-own':
    'The desktop app has other drafts with the USB ids of {{files}}, and uses its own. To replace them, load the files again under Design.',
  'other-matrix':
    '{{definitionName}} is not for this keyboard: it has {{rows}} rows and {{cols}} columns, and the keyboard says that it has {{ownRows}} and {{ownCols}}.',
  'carries-own':
    "{{name}} carries its own definition, which is better than one made from QMK's data.",
  'no-usb-ids':
    '{{file}} has no USB ids, so no keyboard will use it by itself. To use it for a keyboard, add it with "keywright definitions add FILE --device ID", or under Definition in that keyboard\'s menu.',
  'no-such-definition': 'There is no such {{version}} definition for {{name}}.',
  'replaces-draft': '{{file}} replaces the draft "{{name}}" ({{other}}).',
  'not-in-qmk': "QMK's data has no keyboard {{folder}} with the USB ids {{ids}}.",
  'qmk-file-missing':
    "QMK lists {{folder}}, but its host has no data on it. Choose another, or use the maker's file.",
  'choice-stays':
    '{{name}} keeps the definition that you chose from QMK\'s data. To use {{file}} for it, choose the draft in its menu, or run "keywright definitions choose".',
  'zip-without-definition':
    '{{file}} holds no keyboard definition that can be used. If there is another archive inside it, unpack that one.',
});

/** What came of each place where a definition can be. */
export const searchProblems = defineProblems('search', {
  'no-draft': 'Your own files: you have added none for this keyboard.',
  'drafts-of-others': 'Your own files: those with these USB ids may be for other keyboards.',
  'catalog-lacks': 'The VIA catalog: it does not list this keyboard.',
  'catalog-not-asked':
    'The VIA catalog: only the stored copy was searched, as Keywright runs offline.',
  'catalog-failed': 'The VIA catalog: it could not be read. {{detail}}',
  'other-model':
    'The USB ids {{ids}} are published for "{{name}}". Many models use them, and this keyboard gives another name.',
  'maker-lacks': 'The files of Keychron, Lemokey and NuPhy: none is for this keyboard.',
  'maker-not-asked':
    'The files of Keychron, Lemokey and NuPhy: not asked for, as Keywright runs offline or with a catalog of its own.',
  'maker-failed': "The maker's file: it could not be fetched. {{detail}}",
  'qmk-has': "QMK's data: these USB ids belong to {{total}} of its keyboards.",
  'qmk-lacks': "QMK's data: it has no keyboard with these USB ids.",
  'qmk-not-asked':
    "QMK's data: not asked for, as Keywright runs offline or with a catalog of its own.",
  'qmk-failed': "QMK's data: it could not be read. {{detail}}",
});

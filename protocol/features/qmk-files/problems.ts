import { defineProblems } from '../../problem';

export const qmkFileProblems = defineProblems('qmk', {
  'qmk-data-off':
    "This needs QMK's keyboard data, and Keywright has no copy of that part yet. It is not asked for now: Keywright runs offline or with a catalog of its own, or its server is gone. Start it without --offline, or with --qmk-url.",
  'qmk-data-failed':
    "This needs QMK's keyboard data, which could not be fetched, and Keywright has no copy of that part yet. {{detail}}",
  'qmk-unknown-keyboard':
    'QMK\'s data has no keyboard "{{folder}}". It may have been renamed, or exist only in its maker\'s own copy of QMK.',
  'qmk-wrong-keyboard':
    "QMK's {{folder}} has other USB ids than {{name}} and is wired in another way, so the keys would land in the wrong places. Choose another keyboard.",
  'qmk-needs-matrix':
    'To save this layout as a QMK keymap, Keywright needs the definition of {{name}}. Plug that keyboard in and try again.',
  // The page reads the lists of these three, and asks the user.
  'qmk-name-keyboard':
    "QMK's data has no keyboard that fits {{name}} and has its USB ids ({{ids}}).",
  'qmk-choose-keyboard': "Several of QMK's keyboards fit {{name}}: {{choices}}.",
  'qmk-choose-layout': "Several layouts of QMK's {{folder}} fit {{name}}: {{choices}}.",
});

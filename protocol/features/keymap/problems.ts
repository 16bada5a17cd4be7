import { defineProblems } from '../../problem';

export const keymapProblems = defineProblems('keymap', {
  'no-such-key':
    'There is no key at {{row}},{{col}}: the matrix of {{name}} has {{rows}} rows and {{cols}} columns, counted from 0.',
  'keycode-not-kept':
    'The keyboard did not keep {{wanted}}: it reads back {{found}}. Its firmware may be locked, or the definition may belong to another keyboard.',
});

import { defineProblems } from '../../problem';

export const editorProblems = defineProblems('editor', {
  'too-many-files': 'No more than {{limit}} files can be open at once. Close one first.',
  'not-a-file': '{{name}} is a keyboard, and not an opened file.',
  'file-unsaved': '{{file}} has unsaved changes. Save it first, or close it without saving.',
  'file-not-kept':
    'Your changes could not be stored, and would be lost in a reload or a restart. Save the file.',
  'file-not-reopened': '{{file}} was open before, and could not be opened again.',
  'file-macros-not-kept':
    'You chose not to store some or all macros, so this file loses those in a reload or a restart.',
  'file-macros-lost':
    'This copy lacks the macros that you chose not to store. To have them, open the file itself again.',
});

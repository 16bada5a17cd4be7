import { defineProblems } from '../../problem';

export const draftProblems = defineProblems('drafts', {
  'other-ids':
    '{{file}} is for {{definitionName}} ({{definitionIds}}), and this keyboard is {{ids}}. A wrong definition can scramble the keymap.',
  'no-such-definition': 'There is no such {{version}} definition for {{name}}.',
});

import { defineProblems } from '../../protocol/problem';

export const fileProblems = defineProblems('files', {
  'read-cancelled': 'File reading was cancelled.',
  'read-failed': 'Failed to read file.',
});

import { defineProblems } from '../../../protocol/problem';

export const lightProblems = defineProblems('light-matrix', {
  'share-status': '{{host}} answered with status {{status}}. Try again later.',
  'share-refused': '{{host}} answered: {{detail}}',
  'share-unreachable': '{{host}} could not be reached. Check your connection and try again.',
  'share-timeout': '{{host}} did not answer within {{seconds}} seconds. Try again later.',
  'draft-not-kept':
    'This browser could not store the animation, so a reload would lose it. Download it as a file.',
  'draft-unusable': 'The animation that this browser kept no longer fits the keyboard.',
});

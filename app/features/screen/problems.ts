import { defineProblems } from '../../../protocol/problem';

export const screenProblems = defineProblems('screen', {
  'no-room-for-item':
    '{{file}} was left out: the theme has as many foreground items as it takes. Remove one first.',
});

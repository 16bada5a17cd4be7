import { defineProblems } from '../../problem';

export const demoProblems = defineProblems('demo', {
  'not-a-demo': '{{name}} is not a demo keyboard.',
});

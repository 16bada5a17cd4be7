import { defineProblems } from '../../problem';

export const matrixProblems = defineProblems('tester', {
  'matrix-none': 'The firmware of {{name}} is too old to report its switch matrix.',
  'matrix-too-large': 'The switch matrix of {{name}} is larger than its firmware can report.',
  'matrix-taken': 'Another page is now testing the matrix of {{name}}.',
});

import { defineProblems } from '../../problem';

export const keyColorProblems = defineProblems('device-settings', {
  'lacks-keyColors': 'The firmware of {{name}} has no colors for single keys.',
  'no-key-light': '{{name}} has no light at row {{row}}, column {{col}}. Nothing was painted.',
  'key-color-not-kept': 'The keyboard did not keep this change of its key colors. Try again.',
});

import { defineProblems } from '../../problem';

export const qmkSettingProblems = defineProblems('qmk-settings', {
  'lacks-qmkSettings': 'The firmware of {{name}} has no timing settings that can be changed.',
  'setting-not-kept': 'The keyboard did not keep the value {{value}}. It holds {{found}}.',
});

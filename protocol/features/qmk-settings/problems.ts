import { defineProblems } from '../../problem';

export const qmkSettingProblems = defineProblems('qmk-settings', {
  'lacks-qmkSettings': 'The firmware of {{name}} has no behavior settings that can be changed.',
  'no-such-setting': '{{name}} has no setting "{{setting}}". It has: {{settings}}.',
  'setting-range':
    '{{setting}} takes a whole number from 0 to {{max}}, not {{value}}. Nothing was written.',
  'setting-is-switch':
    '{{setting}} is a switch: it takes true or false, or 1 or 0, not {{value}}. Nothing was written.',
  'setting-not-kept': 'The keyboard did not keep the value {{value}}. It holds {{found}}.',
  'switch-not-kept':
    'The keyboard did not keep this switch. Its firmware may be built without that feature.',
});

import { defineProblems } from '../../problem';

export const deviceSettingProblems = defineProblems('device-settings', {
  'lacks-deviceSettings':
    'The firmware of {{name}} has no debounce, sleep or report rate settings that Keywright can change.',
  'no-such-device-setting': '{{name}} has no setting "{{setting}}". It has: {{settings}}.',
  'lacks-snap-click': 'The firmware of {{name}} has no snap click.',
  'no-such-snap-slot':
    'There is no snap click slot {{slot}}: {{name}} has {{slots}}, counted from 0.',
  'snap-click-full': 'All {{slots}} snap click pairs are in use. Remove one first.',
  'snap-pair-exists': 'These two keys are a snap click pair already.',
  'device-setting-not-kept': 'The keyboard did not keep this change:',
});

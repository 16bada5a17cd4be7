import { defineProblems } from '../../problem';

export const slotProblems = defineProblems('entries', {
  'lacks-tapDances': 'The firmware of {{name}} has no tap dances that can be changed.',
  'lacks-combos': 'The firmware of {{name}} has no combos that can be changed.',
  'lacks-keyOverrides': 'The firmware of {{name}} has no key overrides that can be changed.',
  'lacks-altRepeatKeys':
    'The firmware of {{name}} has no alternate repeat keys that can be changed.',
  'no-such-slot': 'There is no slot {{index}}: {{name}} has {{count}} of these, counted from 0.',
  'full-tapDances': 'All {{count}} tap dances of {{name}} are in use. Remove one first.',
  'full-combos': 'All {{count}} combos of {{name}} are in use. Remove one first.',
  'full-keyOverrides': 'All {{count}} key overrides of {{name}} are in use. Remove one first.',
  'full-altRepeatKeys':
    'All {{count}} alternate repeat keys of {{name}} are in use. Remove one first.',
  'out-of-range': '"{{field}}" must be a whole number from {{min}} to {{max}}, not {{value}}.',
  'entry-not-kept': 'The keyboard stored something other than what was sent to it.',
});

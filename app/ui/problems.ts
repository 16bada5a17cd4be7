import { defineProblems } from '../../protocol/problem';

export const fileProblems = defineProblems('files', {
  'read-cancelled': 'File reading was cancelled.',
  'read-failed': 'Failed to read file.',
});

export const fieldProblems = defineProblems('fields', {
  'not-changed': '{{label}} was not changed.',
  'number-missing': 'Type a number from {{min}} to {{max}}.',
  'not-a-number': '"{{text}}" is not a number. Type one from {{min}} to {{max}}.',
  'not-whole': 'Type a whole number from {{min}} to {{max}} in digits alone, not "{{text}}".',
  'too-many-decimals': 'Type at most {{decimals}} digits after the point, not "{{text}}".',
  'out-of-range': 'Type a number from {{min}} to {{max}}, not "{{text}}".',
  'not-a-color': '"{{text}}" is not a color. Type 3 or 6 hex digits, such as #ff8800.',
});

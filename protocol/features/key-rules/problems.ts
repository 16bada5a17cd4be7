import { defineProblems } from '../../problem';

export const ruleProblems = defineProblems('key-rules', {
  'unknown-modifier':
    '"{{text}}" is not a modifier. Use Ctrl, Shift, Alt or Win for either side, or a name such as LSFT or RALT for one.',
  'override-layer':
    'A key override can be on layers 0 to {{last}} of this keyboard, not on layer {{layer}}.',
  'override-needs-key': 'Choose the key that is to type something else.',
  'override-needs-layer': 'Choose at least one layer. To pause the key override, switch it off.',
  'override-contradicts':
    'A modifier that must be held also blocks this key override, so it could never start.',
  'override-needs-start': 'Choose at least one way for the key override to start.',
  'override-twice':
    'Another key override, in slot {{index}}, has these keys on the same layer. Change that one, or switch it off.',
  'repeat-needs-last': 'Choose the key that is typed first.',
  'repeat-needs-result': 'Choose what Alternate Repeat types after it.',
  'repeat-twice':
    'Another rule, in slot {{index}}, says what follows this key. Change that one, or switch it off.',
});

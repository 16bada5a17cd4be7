import { defineProblems } from '../../problem';

export const comboProblems = defineProblems('combos', {
  'combo-key-count': 'A combo has two to four keys.',
  'combo-blank-key': 'A key that does nothing cannot be part of a combo.',
  'combo-key-twice':
    'Two of these keys do the same, so the keyboard cannot tell them apart in a combo.',
  'combo-no-output': 'A combo needs a result. To get rid of one, remove it.',
  'combo-exists': 'These keys are a combo already (slot {{index}}). Change that one instead.',
});

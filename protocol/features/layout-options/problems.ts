import { defineProblems } from '../../problem';

export const layoutOptionProblems = defineProblems('layouts', {
  'no-such-option': '{{name}} has no layout option {{option}} with a choice {{choice}}.',
  'option-not-kept':
    'The keyboard did not keep this layout option: its firmware stores fewer options than the definition lists. Nothing was changed.',
});

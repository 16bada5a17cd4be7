import { defineProblems } from '../../problem';

export const systemProblems = defineProblems('systems', {
  'same-system-layer': 'Mac and Windows need a layer each. Choose two different layers.',
  'nothing-to-mirror':
    'That change has been undone or replaced, or the other system has it already.',
});

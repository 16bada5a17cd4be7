import { defineProblems } from '../../problem';

export const layerProblems = defineProblems('layers', {
  'nothing-copied': 'No layer of this keyboard has been copied. Copy one first.',
});

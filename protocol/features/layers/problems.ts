import { defineProblems } from '../../problem';

export const layerProblems = defineProblems('layers', {
  'nothing-copied': 'No layer of this keyboard has been copied. Copy one first.',
  'swap-unread':
    'Nothing was swapped: the tap dances, combos or key rules of {{name}} could not be read, and they may hold layer keys. Plug the keyboard in again.',
});

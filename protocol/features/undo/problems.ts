import { defineProblems } from '../../problem';

export const undoProblems = defineProblems('undo', {
  'nothing-to-undo': 'There is nothing to undo since this keyboard connected.',
  'nothing-to-redo': 'There is nothing to redo.',
});

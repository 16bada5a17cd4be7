import { defineProblems } from '../../../protocol/problem';

export const sheetProblems = defineProblems('cheat-sheet', {
  'sheet-no-png': 'This browser could not make the PNG. Save the sheet as SVG instead.',
});

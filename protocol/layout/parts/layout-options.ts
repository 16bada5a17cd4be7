import { choiceCounts } from '../../definitions/layout';
import type { Change } from '../change';
import { mergeLists, type PartFormat } from '../part-format';
import { layoutProblems as problems } from '../problems';

const SWITCH_POSITIONS = ['0', '1'];

export const layoutOptionsFormat: PartFormat<readonly number[]> = {
  name: 'layoutOptions',
  isExpected: (board) => board.capabilities.layoutOptions,

  save: (choices) => ({ keywright: { layoutOptions: [...choices] } }),

  check({ board, file, leaveOut }, current) {
    const choices = file.keywright?.layoutOptions;
    if (!choices) return undefined;
    const counts = choiceCounts(board.definition.definition.layouts);
    const fits =
      choices.length === counts.length && choices.every((choice, at) => choice < (counts[at] ?? 0));
    if (current && fits) return choices;
    leaveOut(problems.problem('options-unfit'));
    return undefined;
  },

  diff: (from, to, { definition }) =>
    (definition.definition.layouts.labels ?? []).flatMap((option, at): Change[] => {
      const [label = '', ...names] =
        typeof option === 'string' ? [option, ...SWITCH_POSITIONS] : option;
      const nameIn = (choices: readonly number[]): string => names[choices[at] ?? 0] ?? '';
      if (from[at] === to[at]) return [];
      const isSwitch = typeof option === 'string';
      return [{ part: 'layoutOptions', label, from: nameIn(from), to: nameIn(to), isSwitch }];
    }),

  merge: (choices, choose) => mergeLists<number>(choices, choose),
};

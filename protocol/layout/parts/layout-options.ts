import { choiceCounts, unpackLayoutOptions } from '../../definitions/layout';
import type { LoadableFile } from '../../formats/layout-file/loadable';
import type { Board } from '../board';
import type { Change } from '../change';
import { mergeLists, type PartFormat } from '../part-format';
import { layoutProblems as problems } from '../problems';

const SWITCH_POSITIONS = ['0', '1'];

/** The file's choices. Those that were saved without a definition are one number, as in a `.vil`. */
export function choicesIn(
  { keywright }: LoadableFile,
  board: Board,
): readonly (number | undefined)[] | undefined {
  const { layouts } = board.definition.definition;
  const packed = layouts.labels?.length ? keywright?.packedLayoutOptions : undefined;
  return (
    keywright?.layoutOptions ??
    (packed === undefined ? packed : unpackLayoutOptions(layouts, packed))
  );
}

export const layoutOptionsFormat: PartFormat<readonly number[]> = {
  name: 'layoutOptions',
  isExpected: (board) => board.capabilities.layoutOptions,

  save: (choices) => ({ keywright: { layoutOptions: [...choices] } }),

  check({ board, file, note, leaveOut }, current) {
    const choices = choicesIn(file, board);
    if (!choices) return undefined;
    if (!current && board.capabilities.lacks?.includes('layoutOptions')) {
      note(problems.problem('options-unread'));
      return undefined;
    }
    const { layouts } = board.definition.definition;
    const counts = choiceCounts(layouts);
    if (!current || choices.length !== counts.length) {
      leaveOut(problems.problem('options-unfit'));
      return undefined;
    }
    return current.map((held, at) => {
      const choice = choices[at] ?? held;
      if (choice === held || choice < (counts[at] ?? 0)) return choice;
      const [label = ''] = [layouts.labels?.[at] ?? []].flat();
      leaveOut(problems.problem('option-unfit', { label, choice }));
      return held;
    });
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

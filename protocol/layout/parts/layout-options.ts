import { choiceCounts } from '../../definitions/layout';
import { changeChoices, readChoices } from '../../features/layout-options/options';
import { type Change, mergeLists, type Part } from '../part';
import { backupProblems as problems } from '../../features/backups/problems';

const SWITCH_POSITIONS = ['0', '1'];

export const layoutOptionsPart: Part<readonly number[]> = {
  name: 'layoutOptions',
  isExpected: ({ state }) => state.capabilities.layoutOptions,

  async read(keyboard) {
    if (!keyboard.state.capabilities.layoutOptions) return undefined;
    const value = await readChoices(keyboard);
    keyboard.publish('layoutOptions', { status: 'ready', value });
    return value;
  },

  shownAs: 'layoutOptions',
  known: ({ state: { layoutOptions } }) =>
    layoutOptions?.status === 'ready' ? layoutOptions.value : undefined,

  save: (choices) => ({ keywright: { layoutOptions: [...choices] } }),

  check({ keyboard, file, leaveOut }, current) {
    const choices = file.keywright?.layoutOptions;
    if (!choices) return undefined;
    const counts = choiceCounts(keyboard.definition.layouts);
    const fits =
      choices.length === counts.length && choices.every((choice, at) => choice < (counts[at] ?? 0));
    if (current && fits) return choices;
    leaveOut(problems.problem('options-unfit'));
    return undefined;
  },

  diff: (from, to, { definition }) =>
    (definition.layouts.labels ?? []).flatMap((option, at): Change[] => {
      const [label = '', ...names] =
        typeof option === 'string' ? [option, ...SWITCH_POSITIONS] : option;
      const nameIn = (choices: readonly number[]): string => names[choices[at] ?? 0] ?? '';
      if (from[at] === to[at]) return [];
      const isSwitch = typeof option === 'string';
      return [{ part: 'layoutOptions', label, from: nameIn(from), to: nameIn(to), isSwitch }];
    }),

  merge: (choices, choose) => mergeLists<number>(choices, choose),

  async write(keyboard, _, to) {
    await changeChoices(keyboard, () => to);
  },
};

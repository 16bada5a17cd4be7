import { choiceCounts } from '../../definitions/layout';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { changeChoices, readChoices } from './options';
import { layoutOptionsPart } from './part';
import { layoutOptionProblems } from './problems';

export const layoutOptions = {
  part: layoutOptionsPart,

  open: (keyboard) =>
    keyboard.publishRead('layoutOptions', async () =>
      keyboard.state.capabilities.layoutOptions ? readChoices(keyboard) : undefined,
    ),

  commands: {
    'layoutOptions.set': keyboardCommand({
      summary: 'Chooses one layout option, and leaves the others as the keyboard has them.',
      access: 'write',
      input: { option: index, choice: index },
      async run(keyboard, { option, choice }) {
        if (choice >= (choiceCounts(keyboard.definition.layouts)[option] ?? 0)) {
          const { name } = keyboard.state;
          throw layoutOptionProblems.error('no-such-option', { name, option, choice });
        }
        const choose = (wanted: number): Promise<void> =>
          changeChoices(keyboard, (choices) => choices.with(option, wanted));
        const before = (await readChoices(keyboard))[option] ?? 0;
        await choose(choice);
        if (before === choice) return;
        const [label = ''] = [keyboard.definition.layouts.labels?.[option] ?? []].flat();
        keyboard.recordEdit({
          kind: 'layout-option',
          subject: { type: 'control', label },
          undo: () => choose(before),
          redo: () => choose(choice),
        });
      },
    }),
  },
} satisfies Feature;

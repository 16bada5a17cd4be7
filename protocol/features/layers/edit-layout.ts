import type { Keyboard } from '../../hub/context';
import type { EditSubject } from '../../hub/edit';
import { diffLayouts } from '../../layout/diff';
import type { Layout } from '../../layout/layout';
import { planBetween } from '../../layout/merge';
import { KeywrightError } from '../../problem';
import { writeWhole } from '../backups';
import { writeLayout } from '../backups/parts';
import { planFromKnown } from '../backups/planning';
import type { Renaming } from '../names/rename';

function write(keyboard: Keyboard, current: Layout, wanted: Layout): Promise<void> {
  return writeWhole(
    keyboard,
    'keys',
    () => wanted,
    async () => {
      // A load may leave out what the firmware refuses. Half an edit would be a wrong one.
      const [leftOut] = await writeLayout(keyboard, current, wanted);
      if (leftOut) throw new KeywrightError(leftOut);
    },
  );
}

/**
 * Changes any parts of the layout, and names with them, as one edit that is written whole or not at
 * all. The caller holds the lock, and has just read `current`.
 */
export async function editLayout(
  keyboard: Keyboard,
  current: Layout,
  wanted: Layout,
  renaming: Renaming,
  subject: EditSubject,
): Promise<void> {
  if (diffLayouts(keyboard.state, current, wanted).length === 0 && !renaming.isChange) return;
  await write(keyboard, current, wanted);
  await renaming.apply();
  const go = async (from: Layout, to: Layout): Promise<void> => {
    const planned = await planFromKnown(keyboard, (held) =>
      planBetween(keyboard.state, { from, to, held }, 'overwrite'),
    );
    await write(keyboard, planned.current, planned.plan.wanted);
  };
  keyboard.recordEdit({
    kind: 'keys',
    subject,
    undo: () => go(wanted, current).then(() => renaming.undo()),
    redo: () => go(current, wanted).then(() => renaming.apply()),
  });
}

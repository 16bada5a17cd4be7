import type { Keyboard } from '../../hub/context';
import { type Actuation, isSameActuation } from '../../layout/actuation';
import { assertValid } from '../../layout/actuation-limits';
import { writeWhole } from '../backups';
import { currentActuation, writeActuation } from './change';

const writeAll = (keyboard: Keyboard, actuation: Actuation): Promise<void> =>
  writeWhole(
    keyboard,
    'actuation',
    () => ({ actuation }),
    () => writeActuation(keyboard, actuation),
  );

/** A checked change that can be undone, also when the keyboard stored another value. */
export async function editActuation(
  keyboard: Keyboard,
  change: (current: Actuation) => Actuation,
): Promise<void> {
  const before = await currentActuation(keyboard);
  const wanted = change(before);
  assertValid(keyboard.state, before, wanted);
  try {
    await writeAll(keyboard, wanted);
  } finally {
    const after = keyboard.state.actuation;
    if (after?.status === 'ready' && !isSameActuation(before, after.value)) {
      keyboard.recordEdit({
        kind: 'actuation',
        undo: () => writeAll(keyboard, before),
        redo: () => writeAll(keyboard, after.value),
      });
    }
  }
}

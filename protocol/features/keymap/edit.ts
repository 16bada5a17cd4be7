import type { Keyboard } from '../../hub/keyboard';
import { assertPosition, type KeyChange, type KeyPosition, readKey, writeKeys } from './keys';

/** From what is known of the layer, so that a remap costs no report for its undo. */
async function valueAt(keyboard: Keyboard, position: KeyPosition): Promise<number> {
  const { layer, row, col } = position;
  const known = keyboard.state.keymap?.[layer]?.[row * keyboard.definition.matrix.cols + col];
  return known ?? readKey(keyboard, position);
}

/** Writes keys as one edit. If the keyboard refuses one, what was written can still be undone. */
export async function editKeys(keyboard: Keyboard, changes: readonly KeyChange[]): Promise<void> {
  for (const change of changes) assertPosition(keyboard, change);
  const before: KeyChange[] = [];
  for (const change of changes) before.push({ ...change, value: await valueAt(keyboard, change) });
  try {
    await writeKeys(keyboard, changes);
  } finally {
    if (!keyboard.ended.aborted) await recordChanged(keyboard, before);
  }
}

async function recordChanged(keyboard: Keyboard, candidates: readonly KeyChange[]): Promise<void> {
  const before: KeyChange[] = [];
  const after: KeyChange[] = [];
  for (const old of candidates) {
    const value = await valueAt(keyboard, old);
    if (value === old.value) continue;
    before.push(old);
    after.push({ ...old, value });
  }
  if (after.length === 0) return;
  keyboard.recordEdit({
    kind: 'keys',
    undo: () => writeKeys(keyboard, before),
    redo: () => writeKeys(keyboard, after),
  });
}

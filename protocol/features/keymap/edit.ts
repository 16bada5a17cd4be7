import type { Keyboard } from '../../hub/context';
import type { EditSubject } from '../../hub/edit';
import type { KeyChange, KeyPosition } from '../../layout/places';
import { writeWhole } from '../backups';
import { assertPosition, readKey, writeKeys } from './keys';

/** From what is known of the layer, so that a remap costs no report for its undo. */
async function valueAt(keyboard: Keyboard, position: KeyPosition): Promise<number> {
  const { layer, row, col } = position;
  const known = keyboard.state.keymap?.[layer]?.[row * keyboard.definition.matrix.cols + col];
  return known ?? readKey(keyboard, position);
}

/** Writes all of the keys or none. One key needs no journal, and must not wait for one. */
function writeAll(keyboard: Keyboard, changes: readonly KeyChange[]): Promise<void> {
  const write = (): Promise<void> => writeKeys(keyboard, changes);
  if (changes.length <= 1) return write();
  const { cols } = keyboard.definition.matrix;
  return writeWhole(
    keyboard,
    'keys',
    (known) => {
      const keys = known.keys.map((layer) => [...layer]);
      for (const { layer, row, col, value } of changes)
        keys[layer]?.splice(row * cols + col, 1, value);
      return { keys };
    },
    write,
  );
}

/** Writes keys as one edit. If the keyboard stores another keycode, that can be undone too. */
export async function editKeys(keyboard: Keyboard, changes: readonly KeyChange[]): Promise<void> {
  for (const change of changes) assertPosition(keyboard, change);
  const before: KeyChange[] = [];
  for (const change of changes) before.push({ ...change, value: await valueAt(keyboard, change) });
  try {
    await writeAll(keyboard, changes);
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
    remaps: after,
    subject: subjectOf(before),
    undo: () => writeAll(keyboard, before),
    redo: () => writeAll(keyboard, after),
  });
}

function subjectOf(before: readonly KeyChange[]): EditSubject {
  const [first] = before;
  if (first && before.length === 1) {
    return { type: 'key', layer: first.layer, row: first.row, col: first.col, was: first.value };
  }
  const layers = [...new Set(before.map(({ layer }) => layer))];
  return { type: 'keys', total: before.length, layers };
}

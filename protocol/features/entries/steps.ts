// An edit of several places, such as a tap dance and the key that gets it.
import { applyPatch, type Path } from '../../contract/patch';
import type { Keyboard } from '../../hub/context';
import type { Entries, EntryKind } from '../../layout/entries';
import type { KeyPosition, Turn } from '../../layout/places';
import { writeWhole } from '../backups';
import { writeTurn } from '../encoders/turns';
import { writeKeys } from '../keymap/keys';
import { replaceEntry } from './edit';

/** The change of one place. */
export interface Step<Value = unknown> {
  /** Where a layout has the place. */
  readonly path: Path;
  readonly from: Value;
  readonly to: Value;
  write(to: Value, from: Value): Promise<void>;
}

export const keyStep = (
  keyboard: Keyboard,
  { layer, row, col }: KeyPosition,
  from: number,
  to: number,
): Step<number> => ({
  ...{ path: ['keys', layer, row * keyboard.definition.matrix.cols + col], from, to },
  write: (value) => writeKeys(keyboard, [{ layer, row, col, value }]),
});

export const turnStep = (
  keyboard: Keyboard,
  turn: Turn,
  from: number,
  to: number,
): Step<number> => ({
  ...{ path: ['encoders', turn.encoder, turn.layer, Number(turn.clockwise)], from, to },
  write: (value) => writeTurn(keyboard, turn, value),
});

export const entryStep = <Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
  index: number,
  from: Entries[Kind],
  to: Entries[Kind],
): Step<Entries[Kind]> => ({
  ...{ path: [kind, index], from, to },
  write: (after, before) => replaceEntry(keyboard, kind, index, before, after),
});

/** Takes the steps in order, whole or not at all. One undo takes them back, the last one first. */
export async function editInSteps(
  keyboard: Keyboard,
  kind: EntryKind,
  steps: readonly Step[],
): Promise<void> {
  const take = (all: readonly Step[]): Promise<void> =>
    writeWhole(
      keyboard,
      'keys',
      (known) =>
        all.reduce((layout, { path, to }) => applyPatch(layout, { path, value: to }), known),
      async () => {
        for (const step of all) await step.write(step.to, step.from);
      },
    );
  if (steps.length === 0) return;
  const back = steps.map((step) => ({ ...step, from: step.to, to: step.from })).reverse();
  await take(steps);
  keyboard.recordEdit({ kind, undo: () => take(back), redo: () => take(steps) });
}

import { sameBytes } from '../../bytes';
import type { Caller } from '../../contract/caller';
import type { Keyboard } from '../../hub/context';
import type { Edit, StepRequest } from '../../hub/edit';
import { macroRoomProblems } from '../../layout/problems';
import { bytesToScript, macroFormatOf } from '../../macros';
import { macroProblems } from './problems';
import { requireMacros, type StoredMacros } from './read';
import { replaceMacros } from './write';

/** A macro as a client has seen it: its script, or null for one that has no script. */
export type SeenMacro = string | null;

const seenAs = ({ state }: Keyboard, bytes: Uint8Array): SeenMacro =>
  bytesToScript(bytes, macroFormatOf(state)) ?? null;

export function macroAt({ state }: Keyboard, stored: StoredMacros, index: number): Uint8Array {
  const bytes = stored.macros[index];
  if (!bytes) {
    throw macroRoomProblems.error('no-such-macro', {
      index,
      count: stored.count,
      name: state.name,
    });
  }
  if (stored.isDamaged) {
    throw stored.interrupted
      ? macroProblems.error('macro-save-waiting')
      : macroRoomProblems.error('macros-damaged');
  }
  return bytes;
}

/** Writes one macro as an edit. With `expected`, it replaces that macro and no other. */
export async function saveMacro(
  keyboard: Keyboard,
  caller: Caller,
  { index, bytes, expected }: { index: number; bytes: Uint8Array; expected?: SeenMacro },
): Promise<void> {
  const replaced = await writeMacro(keyboard, index, bytes, (held) => {
    if (expected === undefined || expected === seenAs(keyboard, held)) return;
    throw macroProblems.error('macro-changed', { index });
  });
  if (replaced) keyboard.recordEdit(macroEdit(keyboard, index, { caller, bytes, replaced }));
}

interface Write {
  readonly caller?: Caller;
  readonly bytes: Uint8Array;
  readonly replaced: Uint8Array;
}

/** Undo and redo both put back what the last write replaced, so no version is lost on the way. */
function macroEdit(keyboard: Keyboard, index: number, save: Write): Edit {
  let last = save;
  async function step({ caller, ownOnly, expected }: StepRequest = {}): Promise<void> {
    const bytes = last.replaced;
    const replaced = await writeMacro(keyboard, index, bytes, (held) => {
      const isUntouched = sameBytes(held, last.bytes) && (!ownOnly || caller === last.caller);
      const [heldScript, wantedScript] = [seenAs(keyboard, held), seenAs(keyboard, bytes)];
      if (expected ? expected.index === index && expected.script === heldScript : isUntouched)
        return;
      throw macroProblems.error('macro-changed', {
        index,
        ...(heldScript !== null && { heldScript }),
        ...(wantedScript !== null && { wantedScript }),
      });
    });
    last = { caller, bytes, replaced: replaced ?? last.bytes };
  }
  return { kind: 'macro', subject: { type: 'macro', index }, undo: step, redo: step };
}

/**
 * Resolves to the bytes that were replaced, or to undefined when they were the same. `check` sees
 * what is about to be replaced, and throws to keep it.
 */
async function writeMacro(
  keyboard: Keyboard,
  index: number,
  bytes: Uint8Array,
  check: (held: Uint8Array) => void,
): Promise<Uint8Array | undefined> {
  const stored = await requireMacros(keyboard);
  const held = macroAt(keyboard, stored, index);
  if (sameBytes(held, bytes)) return undefined;
  check(held);
  await replaceMacros(keyboard, stored, stored.macros.with(index, bytes));
  return held;
}

import { useState } from 'react';
import type { SeenMacro } from '../../../protocol/features/macros/edit';
import type { Fault, MacroFormat } from '../../../protocol/macros';
import { type Problem, toProblem } from '../../../protocol/problem';
import { type Identified, lastingId } from '../../connection/lasting-id';
import { call } from '../../connection/store';
import { useHost } from '../../keycodes/host-layout';
import { showError } from '../../ui/toasts';
import { useIsMounted } from '../../ui/use-is-mounted';
import { readContent } from './draft-script';
import { sessionOf, markSaved } from './drafts';

export type Saving =
  | { readonly status: 'saving' }
  /** It is true only while the keyboard holds this script. */
  | { readonly status: 'saved'; readonly script: string }
  /** The user is shown both versions, and has to choose. */
  | { readonly status: 'conflict' }
  | { readonly status: 'refused'; readonly problem: Problem; readonly fault?: Fault };

interface Save {
  readonly saving: Saving | undefined;
  /** Saves the draft in place of `expected`: by default, the macro that the edit began with. */
  save(expected?: SeenMacro): Promise<void>;
  compare(): void;
  /** Forgets how the last save ended. */
  clear(): void;
}

export function useSave(keyboard: Identified, format: MacroFormat): Save {
  const host = useHost();
  const isMounted = useIsMounted();
  const [saving, setSaving] = useState<Saving>();

  async function save(expected?: SeenMacro): Promise<void> {
    // The draft is read from the store, because Ctrl+S in a step's dialog makes the draft and saves
    // it before the next render.
    const { draft } = sessionOf(lastingId(keyboard));
    if (!draft || saving?.status === 'saving') return;
    const { fault, stored } = readContent(draft, format, host);
    if (!stored) return setSaving(fault && { status: 'refused', problem: fault.problem, fault });
    setSaving({ status: 'saving' });
    try {
      const { script } = await call('macros.set', {
        keyboard: keyboard.id,
        index: draft.slot.index,
        script: stored.script,
        expected: expected === undefined ? draft.slot.saved : expected,
      });
      markSaved(draft, script);
      setSaving({ status: 'saved', script });
    } catch (error) {
      const problem = toProblem(error);
      // A lost keyboard is about to take the editor off the screen, and its message with it.
      const isLost = problem.area === 'link' || problem.code === 'disconnected';
      if (isLost || !isMounted()) showError(error);
      const isConflict = problem.code === 'macro-changed';
      setSaving(isConflict ? { status: 'conflict' } : { status: 'refused', problem });
    }
  }

  return {
    saving,
    save,
    compare: () => setSaving({ status: 'conflict' }),
    clear: () => setSaving((last) => (last?.status === 'saving' ? last : undefined)),
  };
}

import { useEffect } from 'react';
import type { Direction } from '../../../protocol/features/undo/stack';
import { useLatest } from '../../ui/use-latest';
import { shortcutLetterOf } from '../../ui/shortcut-letter';
import { directionOf } from '../../workbench/shortcuts';

export const isSaveKey = (event: KeyboardEvent): boolean =>
  shortcutLetterOf(event) === 'S' && !event.shiftKey;

interface Actions {
  save(): void;
  step(direction: Direction): void;
}

/** Ctrl+S saves while the editor is shown. Within its pane, the undo keys belong to the draft. */
export function useShortcuts(actions: Actions): void {
  const latest = useLatest(actions);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target instanceof Element ? event.target : document.body;
      const direction = directionOf(event);
      // The body counts as the pane. It has the focus after a click on a button that went away, and
      // after any click on a button in Safari.
      const isInPane = target === document.body || target.closest('[data-macros-pane]');
      // A name is no part of the draft, and the keyboard's undo takes it back.
      if (direction && isInPane && !target.closest('[data-names]')) {
        event.preventDefault();
        latest.current.step(direction);
      } else if (isSaveKey(event)) {
        event.preventDefault();
        if (!event.repeat && !target.closest('[role=dialog]')) latest.current.save();
      }
    }
    // The document hears a key before the window, where the keyboard's undo listens.
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [latest]);
}

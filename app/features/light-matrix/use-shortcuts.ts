import { useEffect } from 'react';
import { closestTo } from '../../ui/closest';
import { directionOf } from '../../workbench/shortcuts';
import type { Editor } from './editor';
import { shift, type Light } from './model';

export const ARROWS: Readonly<Record<string, Light>> = {
  ArrowLeft: { row: 0, col: -1 },
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowRight: { row: 0, col: 1 },
};

const HAS_OWN_ARROWS = 'input, select, [role=dialog], [role=menu], [data-dragging]';

/** Arrow keys shift the frame, and the undo keys belong to the drawing while it is shown. */
export function useShortcuts({ edit, step }: Editor, disabled: boolean): void {
  useEffect(() => {
    const onUndo = (event: KeyboardEvent): void => {
      const direction = directionOf(event);
      if (!direction) return;
      event.preventDefault();
      if (!disabled) step(direction);
    };
    const onArrow = (event: KeyboardEvent): void => {
      const by = ARROWS[event.key];
      const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
      if (!by || !isPlain || disabled || event.defaultPrevented) return;
      if (closestTo(event, HAS_OWN_ARROWS)) return;
      event.preventDefault();
      edit((drawing) => shift(drawing, by));
    };
    // The document hears a key before the window, where the keymap's undo listens.
    document.addEventListener('keydown', onUndo);
    window.addEventListener('keydown', onArrow);
    return () => {
      document.removeEventListener('keydown', onUndo);
      window.removeEventListener('keydown', onArrow);
    };
  }, [edit, step, disabled]);
}

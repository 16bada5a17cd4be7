import type { Direction } from '../../protocol/features/undo/stack';
import { shortcutLetterOf } from '../ui/shortcut-letter';

/** Text fields and dialogs have an undo of their own, unless a field says that it has nothing to undo. */
const HAS_OWN_UNDO =
  '[role=dialog], [contenteditable=true], textarea, input:is([type=text], [type=search], [type=number], :not([type])):not([data-no-undo])';

export function directionOf(event: KeyboardEvent): Direction | undefined {
  if (event.target instanceof Element && event.target.closest(HAS_OWN_UNDO)) return undefined;
  const letter = shortcutLetterOf(event);
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && event.ctrlKey ? 'redo' : undefined;
}

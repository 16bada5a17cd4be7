import type { Direction } from '../../protocol/features/undo/stack';

/** Text fields and dialogs have an undo of their own, unless a field says that it has nothing to undo. */
const HAS_OWN_UNDO =
  '[role=dialog], [contenteditable=true], textarea, input:is([type=text], [type=search], [type=number], :not([type])):not([data-no-undo])';

/** The capital letter that is pressed with Ctrl or Cmd, unless something has taken the key. */
export function shortcutLetterOf(event: KeyboardEvent): string | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return undefined;
  // A layout without Latin letters has its Z where a US one does.
  return (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toUpperCase();
}

export function directionOf(event: KeyboardEvent): Direction | undefined {
  if (event.target instanceof Element && event.target.closest(HAS_OWN_UNDO)) return undefined;
  const letter = shortcutLetterOf(event);
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && event.ctrlKey ? 'redo' : undefined;
}

import { closestTo } from '../ui/closest';

/** Hands the focus to the picture, at a selected key if there is one, and returns that key. */
export function focusPicture(): HTMLElement | null {
  const key = document.querySelector<HTMLElement>('[data-selection] [tabindex="0"]');
  key?.focus();
  return key;
}

/** Whether a key was pressed in something that has a use of its own for letters. */
export const isInFieldOrPopup = (event: Event): boolean =>
  closestTo(
    event,
    '.MuiModal-root, [role=menu], [contenteditable=true], textarea, select, input:not([type=radio], [type=checkbox])',
  ) !== null;

import type { MouseEvent } from 'react';

/** The usual limits of a double click. */
const [DOUBLE_CLICK_MS, DOUBLE_CLICK_PX] = [500, 4];

/**
 * For a click that opens or closes something. The second half of a double click would land on what
 * has come to be there, and pick a keycode or a key of the picture.
 */
export function dropSecondClick(first: MouseEvent): void {
  if (first.detail === 0) return;
  const clicked = first.target as Node;
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK_MS) };
  for (const type of ['pointerdown', 'mousedown', 'click'] as const) {
    window.addEventListener(
      type,
      (event) => {
        const movedPx = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
        if (movedPx > DOUBLE_CLICK_PX || event.target === clicked) return;
        event.stopPropagation();
        event.preventDefault();
      },
      options,
    );
  }
}

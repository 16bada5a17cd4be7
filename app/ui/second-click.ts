import type { MouseEvent } from 'react';

/** The usual limits of a double click. */
const [DOUBLE_CLICK_MS, DOUBLE_CLICK_PX] = [500, 4];
/** The system may allow more time, and then says so in the click's count. */
const LONGEST_MS = 5000;

/**
 * For a click that opens or closes something. The second half of a double click would land on what
 * has come to be there, and pick a keycode or a key of the picture.
 */
export function dropSecondClick(first: MouseEvent): void {
  if (first.detail === 0) return;
  const options = { capture: true, signal: AbortSignal.timeout(LONGEST_MS) };
  let isOver = false;
  for (const type of ['pointerdown', 'mousedown', 'click'] as const) {
    window.addEventListener(
      type,
      (event) => {
        const movedPx = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
        const isSoon = event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
        const isSecond = event.detail > 1 || (isSoon && movedPx <= DOUBLE_CLICK_PX);
        isOver ||= !isSecond && type === 'mousedown';
        if (isOver || !isSecond || event.target === first.target) return;
        event.stopPropagation();
        event.preventDefault();
      },
      options,
    );
  }
}

let lastClicked: EventTarget | undefined;

/**
 * For a button that stays where it is, and must act once for a double click. A quick click on its
 * neighbour is a click of its own, even where the system counts it as the second.
 */
export function isSecondClick({ detail, currentTarget }: MouseEvent): boolean {
  const isSecond = detail > 1 && currentTarget === lastClicked;
  lastClicked = currentTarget;
  return isSecond;
}

/**
 * A click handler that ignores the second half of any double click, also of one that began on
 * something else. It is for a button that may have come to lie under the pointer just now.
 */
export const onFirstClick =
  (act: () => unknown) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) act();
  };

/** As `onFirstClick`, for all controls within an element. It is for that element's capture phase. */
export function stopSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

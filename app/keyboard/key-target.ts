import type { PointerEvent, SyntheticEvent } from 'react';

/** The place in reading order of the key that an event is at; NaN beside the keys. */
export function keyIndexAt({ target }: SyntheticEvent): number {
  return Number((target as Element).closest('button')?.dataset.index);
}

/**
 * A touch is captured by the element where it began. It has to be released, or a drag would never
 * enter another key.
 */
export function releaseCapture({ target, pointerId }: PointerEvent): void {
  const touched = target as Element;
  if (touched.hasPointerCapture(pointerId)) touched.releasePointerCapture(pointerId);
}

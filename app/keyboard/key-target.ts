import type { PointerEvent as ReactPointerEvent, SyntheticEvent } from 'react';

export interface ScreenPoint {
  readonly clientX: number;
  readonly clientY: number;
}

/** A pointer that stays this close to where it was pressed has slipped, and was not dragged. */
export const SLIP_PX = 18;
/** On large keys a slip is longer. It stays shorter than the way from one key to the next. */
const SLIP_UNITS = 0.6;
/** No key is so narrow that it could lie between two probes. */
const PROBE_PX = 3;

const indexOf = (element: Element | null): number =>
  Number(element?.closest('button')?.dataset.index);

/** The place in reading order of the key that an event is at; NaN beside the keys. */
export const keyIndexAt = ({ target }: SyntheticEvent): number => indexOf(target as Element);

/** Shift, Ctrl and Cmd each add to the selection. */
export const hasModifier = (event: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>): boolean =>
  event.shiftKey || event.ctrlKey || event.metaKey;

export const distancePx = (from: ScreenPoint, to: ScreenPoint): number =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/** Whether a press on a key that ends at `to` is a click on that key, whatever lies at `to`. */
export function isSlip(press: MouseEvent, to: ScreenPoint): boolean {
  const pitchPx = parseFloat(getComputedStyle(press.target as Element).fontSize) || 0;
  return distancePx(press, to) < Math.max(SLIP_PX, pitchPx * SLIP_UNITS);
}

/** Every place that the browser saw the pointer at since the last event. */
export function pathOf(event: PointerEvent): PointerEvent[] {
  // Only secure pages get the places in between.
  const seen = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
  return [...seen, event];
}

/**
 * Reports each key on the pointer's way, until it is let go. A quick pointer jumps over keys
 * between two events, and may end outside the picture, so the lines in between are searched.
 */
export function followStroke(press: ReactPointerEvent, reach: (index: number) => void): void {
  const { currentTarget: picture, nativeEvent: start } = press;
  const listening = new AbortController();
  let last: ScreenPoint = start;
  let lastIndex = keyIndexAt(press);

  function moveTo(to: ScreenPoint): void {
    if (last === start && distancePx(start, to) < SLIP_PX) return;
    const steps = Math.ceil(distancePx(last, to) / PROBE_PX);
    for (let step = 1; step <= steps; step++) {
      const at = (axis: keyof ScreenPoint): number =>
        last[axis] + ((to[axis] - last[axis]) * step) / steps;
      const element = document.elementFromPoint(at('clientX'), at('clientY'));
      const index = picture.contains(element) ? indexOf(element) : NaN;
      if (index >= 0 && index !== lastIndex) reach((lastIndex = index));
    }
    last = to;
  }

  function onPointer(event: PointerEvent): void {
    if (event.pointerId !== start.pointerId) return;
    if (event.type === 'pointermove' && event.buttons & 1) pathOf(event).forEach(moveTo);
    else listening.abort();
  }
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, onPointer, { signal: listening.signal });
  }
}

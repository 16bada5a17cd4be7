import type { DOMAttributes, SyntheticEvent } from 'react';
import type { Key } from '../../protocol/definitions/types';
import { type Brush, useStroke } from './brush';
import { followStroke, keyIndexAt } from './key-target';

/**
 * Paints by pointer, by Enter or Space, and by the arrow keys while Shift is held. The handlers
 * capture, so they go beside those that move the focus.
 */
export function useBrushInput(keys: readonly Key[], brush?: Brush): DOMAttributes<HTMLElement> {
  const stroke = useStroke(brush);
  if (!brush) return {};
  const keyAt = (event: SyntheticEvent): Key | undefined => keys[keyIndexAt(event)];
  const reach = (index: number): void => {
    const key = keys[index];
    if (key) stroke.reach(key);
  };
  return {
    onPointerDownCapture(event) {
      if (event.button !== 0) return;
      stroke.begin(keyAt(event));
      followStroke(event, reach);
    },
    onClickCapture(event) {
      // A screen reader clicks without a pointer.
      if (event.detail > 0) return;
      stroke.begin(keyAt(event));
      stroke.end();
    },
    onContextMenu(event) {
      const key = keyAt(event);
      if (!key || !brush.sample) return;
      event.preventDefault();
      brush.sample(key);
    },
    onKeyDownCapture(event) {
      const isMove = event.shiftKey && event.key.startsWith('Arrow');
      if (isMove || event.key === 'Enter' || event.key === ' ') stroke.begin(keyAt(event));
    },
    onFocusCapture: (event) => reach(keyIndexAt(event)),
    onKeyUpCapture(event) {
      if (!event.shiftKey) stroke.end();
    },
    onBlurCapture({ currentTarget, relatedTarget }) {
      if (relatedTarget && !currentTarget.contains(relatedTarget)) stroke.end();
    },
  };
}

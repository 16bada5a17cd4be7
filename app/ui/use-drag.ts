import { useEffect, useRef, useState } from 'react';
import { GESTURE_IDLE_MS } from '../../protocol/features/menus/state';
import { useLatest } from './use-latest';

/** How often a drag that holds still tells the hub that it is not over. */
export const HEARTBEAT_MS = GESTURE_IDLE_MS / 3;
/** Quick taps of an arrow key are one change. */
const SETTLE_MS = 200;

const HOLDS = ['pointerdown', 'keydown'];
const RELEASES = ['pointerup', 'pointercancel', 'keyup'];

/**
 * For a control that changes in many steps. Each goes to the keyboard at once, and the last is sent
 * again as final when the pointer or key is let go. Returns the value to show meanwhile.
 */
export function useDrag<Value>(
  send: (value: Value, isOngoing: boolean) => Promise<boolean>,
  settleMs = SETTLE_MS,
): [draft: Value | undefined, step: (value: Value) => void] {
  const [draft, setDraft] = useState<Value>();
  const latestSend = useLatest(send);
  const step = useRef<(value: Value) => void>();

  useEffect(() => {
    let open: { readonly value: Value } | undefined;
    let isHeld = false;
    let steps = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function finish(): void {
      clearTimeout(timer);
      if (!open) return;
      const finished = steps;
      void latestSend.current(open.value, false).then(() => {
        if (steps === finished) setDraft(undefined);
      });
      open = undefined;
    }
    function beat(): void {
      if (open) void latestSend.current(open.value, true);
      arm();
    }
    function arm(): void {
      clearTimeout(timer);
      if (open) timer = isHeld ? setTimeout(beat, HEARTBEAT_MS) : setTimeout(finish, settleMs);
    }
    step.current = (value) => {
      steps++;
      open = { value };
      setDraft(value);
      beat();
    };

    const listening = new AbortController();
    const { signal } = listening;
    const track = ({ type }: Event): void => {
      const wasHeld = isHeld;
      isHeld = HOLDS.includes(type);
      if (isHeld !== wasHeld) arm();
    };
    for (const type of [...HOLDS, ...RELEASES]) {
      window.addEventListener(type, track, { capture: true, signal });
    }
    window.addEventListener('blur', track, { signal });
    window.addEventListener('pagehide', finish, { signal });
    return () => {
      listening.abort();
      // A field that goes away with the control may still send its text, and no release will be seen.
      isHeld = false;
      finish();
    };
  }, [latestSend, settleMs]);

  return [draft, (value) => step.current?.(value)];
}

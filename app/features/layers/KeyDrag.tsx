import { type ReactNode, useEffect, useState } from 'react';
import styles from './KeyDrag.module.css';
import { swapKeys } from './swap-keys';

/** A pointer that moves less than this counts as a click, not as a drag. */
const THRESHOLD_PX = 8;

interface Drag {
  readonly x: number;
  readonly y: number;
  readonly legend: string;
  /** The legend of the key that a drop would swap with. */
  readonly over?: string;
}

const keyAt = ({ clientX, clientY }: PointerEvent): HTMLElement | undefined =>
  document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-key]') ?? undefined;

const legendOf = (key: HTMLElement): string => key.innerText.replace(/\s+/g, ' ').trim() || '∅';

/** While it is mounted, dragging one key of the picture onto another swaps the two. */
export function KeyDrag({ keyboardId }: { keyboardId: string }): ReactNode {
  const [drag, setDrag] = useState<Drag>();

  useEffect(() => {
    let start: { key: HTMLElement; x: number; y: number } | undefined;
    const targetOf = (event: PointerEvent): HTMLElement | undefined => {
      const key = keyAt(event);
      return key?.dataset.key === start?.key.dataset.key ? undefined : key;
    };
    const hasMoved = ({ clientX, clientY }: PointerEvent): boolean =>
      start !== undefined && Math.hypot(clientX - start.x, clientY - start.y) >= THRESHOLD_PX;
    const end = (): void => {
      start = undefined;
      setDrag(undefined);
    };

    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => window.addEventListener(type, listener, { signal: listening.signal });

    on('pointerdown', (event) => {
      const key = event.button === 0 ? keyAt(event) : undefined;
      start = key && { key, x: event.clientX, y: event.clientY };
    });
    on('pointermove', (event) => {
      if (!start || !hasMoved(event)) return;
      if ((event.buttons & 1) === 0) return end();
      const target = targetOf(event);
      const { clientX: x, clientY: y } = event;
      setDrag({ x, y, legend: legendOf(start.key), over: target && legendOf(target) });
    });
    on('pointerup', (event) => {
      const [from, to] = [start?.key.dataset.key, targetOf(event)?.dataset.key];
      if (from && to && hasMoved(event)) void swapKeys(keyboardId, from, to);
      end();
    });
    on('pointercancel', end);
    on('keydown', ({ key }) => key === 'Escape' && end());
    return () => listening.abort();
  }, [keyboardId]);

  if (!drag) return null;
  return (
    <div aria-hidden className={styles.ghost} style={{ left: drag.x, top: drag.y }}>
      {drag.legend}
      {drag.over && ` ⇄ ${drag.over}`}
    </div>
  );
}

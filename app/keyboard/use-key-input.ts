import {
  type DOMAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type SyntheticEvent,
  useRef,
  useState,
} from 'react';
import type { Key } from '../../protocol/definitions/types';
import { followStroke, hasModifier, isSlip, keyIndexAt } from './key-target';
import { keyId } from './model';
import { type Move, neighbour } from './navigation';
import { pick, type SelectionMode, tabStopFor } from './selection';

interface KeyInputOptions {
  /** In reading order. A key's button carries its place here as `data-index`. */
  readonly keys: readonly Key[];
  readonly selected: ReadonlySet<string>;
  readonly selection: SelectionMode;
  readonly onSelect?: (ids: string[]) => void;
}

const MOVES: Readonly<Record<string, Move>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Home: 'first',
  End: 'last',
};

/** Handlers for the element around the keys, which spares each key callbacks that change. */
export function useKeyInput({ keys, selected, selection, onSelect }: KeyInputOptions): {
  readonly tabStop: number;
  readonly handlers: DOMAttributes<HTMLElement>;
} {
  const ids = keys.map(keyId);
  const signature = [...selected].join(' ');
  const [stop, setStop] = useState(() => ({ signature, index: tabStopFor(ids, selected, 0) }));
  if (stop.signature !== signature) {
    setStop({ signature, index: tabStopFor(ids, selected, stop.index) });
  }
  /** A press that starts on a key and ends off it is reported as a click on the background. */
  const pressed = useRef<{ id: string; event: PointerEvent; hasChosen: boolean }>();

  const keyAt = (event: SyntheticEvent): { index: number; id: string } | undefined => {
    const index = keyIndexAt(event);
    const id = ids[index];
    return id === undefined ? undefined : { index, id };
  };
  const choose = (id: string, event: MouseEvent | KeyboardEvent): string[] => {
    const toggles = selection === 'multiple' || hasModifier(event);
    const chosen = pick(selected, id, toggles);
    if (selection !== 'none') onSelect?.(chosen);
    return chosen;
  };
  const clear = (): void => {
    if (selection !== 'none' && selected.size > 0) onSelect?.([]);
  };

  const handlers: DOMAttributes<HTMLElement> = {
    onFocus(event) {
      const key = keyAt(event);
      if (key) setStop((current) => ({ ...current, index: key.index }));
    },
    onPointerDown(event) {
      const key = event.button === 0 ? keyAt(event) : undefined;
      // With a modifier, a drag draws a box instead.
      const sweeps = selection === 'multiple' && !hasModifier(event);
      pressed.current = key && { id: key.id, event: event.nativeEvent, hasChosen: sweeps };
      if (!key || !sweeps) return;
      // The sweep keeps its own selection, since moves can come faster than renders.
      const swept = new Set(choose(key.id, event));
      followStroke(event, (index) => {
        const id = ids[index] ?? key.id;
        if (id !== key.id && !swept.has(id)) onSelect?.([...swept.add(id)]);
      });
    },
    onClick(event) {
      const press = event.detail > 0 ? pressed.current : undefined;
      pressed.current = undefined;
      if (press?.hasChosen) return;
      const id = press && isSlip(press.event, event) ? press.id : keyAt(event)?.id;
      if (id !== undefined) choose(id, event);
      else if (!press && !hasModifier(event)) clear();
    },
    onKeyDown(event) {
      const key = keyAt(event);
      if (!key || event.altKey) return;
      const move = MOVES[event.key];
      if (move) {
        event.preventDefault();
        const next = neighbour(keys, key.index, move);
        event.currentTarget.querySelector<HTMLElement>(`[data-index="${next}"]`)?.focus();
      } else if (event.key === 'Enter' || event.key === ' ') {
        // Browsers differ on whether a button clicks while a modifier is held.
        event.preventDefault();
        if (!event.repeat) choose(key.id, event);
      } else if (event.key === 'Escape') {
        clear();
      }
    },
    onKeyUp(event) {
      if (event.key === ' ') event.preventDefault();
    },
  };
  return { tabStop: Math.min(stop.index, keys.length - 1), handlers };
}

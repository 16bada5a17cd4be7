import { useEffect, useMemo, useRef } from 'react';
import type { Key } from '../../protocol/definitions/types';

/** What painting on the picture does. Keep it stable: a new one ends the stroke. */
export interface Brush {
  /** A stroke has reached this key. */
  touch(key: Key): void;
  /** The stroke is over. */
  lift(): void;
  /** The user asks for this key's colour. */
  sample?(key: Key): void;
}

/** What a renderer reports, whichever way it finds the key under the pointer. */
export interface Stroke {
  /** A stroke may begin beside the keys. */
  begin(key?: Key): void;
  /** Paints only during a stroke. */
  reach(key: Key): void;
  end(): void;
}

/** The button may be let go outside the picture, or outside the window. */
const ENDINGS = ['pointerup', 'pointercancel', 'blur'];

export function useStroke(brush: Brush | undefined): Stroke {
  const isDown = useRef(false);
  const stroke = useMemo<Stroke>(
    () => ({
      begin(key) {
        isDown.current = true;
        if (key) brush?.touch(key);
      },
      reach(key) {
        if (isDown.current) brush?.touch(key);
      },
      end() {
        if (isDown.current) brush?.lift();
        isDown.current = false;
      },
    }),
    [brush],
  );
  useEffect(() => {
    for (const type of ENDINGS) window.addEventListener(type, stroke.end);
    return () => {
      for (const type of ENDINGS) window.removeEventListener(type, stroke.end);
      stroke.end();
    };
  }, [stroke]);
  return stroke;
}

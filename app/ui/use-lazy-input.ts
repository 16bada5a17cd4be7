import { useEffect } from 'react';
import { showError } from './toasts';

/** Answers the user's input. `scene` is what the page showed when the event happened. */
export interface InputHandler<Scene> {
  handle(event: Event, scene: Scene): void;
  /** Ends a gesture that is under way. */
  stop(): void;
}

const INPUT = 'pointerdown pointermove pointerup pointercancel keydown paste contextmenu';

/**
 * Hands the window's input to a handler whose code loads at the first sign of the user. What they
 * do meanwhile reaches it late, but in order. Keep both functions stable.
 */
export function useLazyInput<Scene>(
  load: () => Promise<InputHandler<Scene>>,
  sceneOf: () => Scene | undefined,
): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let handler: InputHandler<Scene> | undefined;
    let waiting: [Event, Scene][] | undefined;

    function begin(loaded: InputHandler<Scene>): void {
      if (signal.aborted) return;
      handler = loaded;
      for (const input of waiting?.splice(0) ?? []) loaded.handle(...input);
    }
    function onInput(event: Event): void {
      const scene = sceneOf();
      if (!scene) return handler?.stop();
      if (handler) return handler.handle(event, scene);
      if (!waiting) load().then(begin, (error) => (listening.abort(), showError(error)));
      (waiting ??= []).push([event, scene]);
    }
    for (const type of INPUT.split(' ')) window.addEventListener(type, onInput, { signal });
    return () => {
      listening.abort();
      handler?.stop();
    };
  }, [load, sceneOf]);
}

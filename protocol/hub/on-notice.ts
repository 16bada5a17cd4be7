import { toProblem } from '../problem';
import type { Keyboard } from './context';

/**
 * A listener for a keyboard's notices that runs `read`. A knob can send one with every click, so
 * those that come during a reading share the next one.
 */
export function readingOnNotice(keyboard: Keyboard, read: () => Promise<unknown>): () => void {
  let isReading = false;
  let isStale = false;
  const onNotice = async (): Promise<void> => {
    isStale = true;
    if (isReading) return;
    isReading = true;
    try {
      while (isStale) {
        isStale = false;
        await read();
      }
    } catch (error) {
      if (!keyboard.ended.aborted) keyboard.logError(toProblem(error));
    } finally {
      isReading = false;
    }
  };
  return () => void onNotice();
}

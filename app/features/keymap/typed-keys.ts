import { isModifier } from '../../../protocol/keycodes';
import { usageOf } from '../../keycodes/event-codes';
import { keycodeOfChord, LEFT_CTRL } from '../builder/chord';

const [ESCAPE, CAPS_LOCK, PRINT_SCREEN] = [0x29, 0x39, 0x46];
/** A second Escape within this time finishes, and so does holding it this long. */
export const ESCAPE_MS = 700;

export type KeyPress = Pick<KeyboardEvent, 'type' | 'code' | 'key' | 'repeat'>;

interface TypedKeysOptions {
  readonly isMac: boolean;
  readonly onKey: (value: number) => void;
  /** The browser does not say which key was pressed. */
  readonly onUnknown: () => void;
  readonly onFinish: () => void;
}

export interface TypedKeys {
  readonly read: (event: KeyPress) => void;
  /** Hands on a waiting Escape, and forgets what is held: that was for Alt+Tab or for a click. */
  readonly settle: () => void;
}

/**
 * Turns key events into keycodes, in the order of pressing. A key counts when it goes down, so that
 * rollover keeps its order. Two kinds have to wait. A modifier joins the keys that are pressed while
 * it is down, and is a key of its own if there are none. Escape may be the way out.
 */
export function typedKeys({ isMac, onKey, onUnknown, onFinish }: TypedKeysOptions): TypedKeys {
  const down = new Set<number>();
  /** The modifiers that have not been part of a keycode yet. */
  let unused: number[] = [];
  let escapeTimer: ReturnType<typeof setTimeout> | undefined;

  /** Says whether an Escape was waiting. */
  function dropEscape(): boolean {
    const wasWaiting = escapeTimer !== undefined;
    clearTimeout(escapeTimer);
    escapeTimer = undefined;
    return wasWaiting;
  }

  function press(usage: number): void {
    const held = [...down].filter(isModifier);
    const isEscape = usage === ESCAPE && held.length === 0;
    if (dropEscape()) {
      if (isEscape) return onFinish();
      onKey(ESCAPE);
    }
    if (isEscape) {
      escapeTimer = setTimeout(() => {
        dropEscape();
        if (down.has(ESCAPE)) onFinish();
        else onKey(ESCAPE);
      }, ESCAPE_MS);
    } else if (isModifier(usage)) {
      unused.push(usage);
    } else {
      unused = [];
      onKey(keycodeOfChord([...held, usage]) ?? usage);
    }
  }

  return {
    read({ type, code, key, repeat }) {
      if (repeat) return;
      const usage = usageOf(code);
      if (type === 'keydown') {
        if (usage === 0) return onUnknown();
        // Windows sends left Ctrl ahead of AltGr.
        if (key === 'AltGraph' && unused.at(-1) === LEFT_CTRL) down.delete(unused.pop() ?? 0);
        press(usage);
        down.add(usage);
        return;
      }
      const wasDown = down.delete(usage);
      // Windows reports only Print Screen's release, and macOS one event for each Caps Lock tap.
      if ((usage === PRINT_SCREEN && !wasDown) || (usage === CAPS_LOCK && isMac)) press(usage);
      for (const modifier of unused.splice(0, unused.indexOf(usage) + 1)) onKey(modifier);
    },
    settle() {
      if (dropEscape()) onKey(ESCAPE);
      down.clear();
      unused = [];
    },
  };
}

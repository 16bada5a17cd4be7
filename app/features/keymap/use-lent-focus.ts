import { type KeyboardEvent as ReactKeyboardEvent, type RefObject, useEffect, useRef } from 'react';
import { closestTo } from '../../ui/closest';
import { shortcutLetterOf } from '../../ui/shortcut-letter';
import { useEditing } from '../../workbench/editing';
import { focusPicture, isInFieldOrPopup } from '../../workbench/focus';

const PICTURE_KEYS = /^(Arrow.*|Home|End|Escape|Delete|ContextMenu|F10)$/;

/** Whether a key press begins a text. Space works the buttons, and AltGr may count as Ctrl+Alt. */
const beginsText = (event: KeyboardEvent): boolean =>
  /^(\S|Dead|Process)$/u.test(event.key) &&
  !event.repeat &&
  !event.metaKey &&
  (!event.ctrlKey || event.getModifierState('AltGraph'));

interface LentFocus {
  readonly field: RefObject<HTMLInputElement>;
  /** From now on the field has the focus for its own sake, or not at all. */
  readonly end: () => void;
  /** The field's text has changed. */
  readonly noteTyping: () => void;
  /** Passes a key press on to the picture if it is meant for it, and says whether it was. */
  readonly handBack: (event: ReactKeyboardEvent<HTMLInputElement>) => boolean;
}

/**
 * Lends the focus to the search field while keys are selected, so that typing starts a search. A
 * click on a key lends it at once, since an input method starts only in a field that has the focus
 * before the first press. While the field is empty, the picture's own keys still work.
 */
export function useLentFocus(isOn = false): LentFocus {
  const field = useRef<HTMLInputElement>(null);
  const state = useRef<'own' | 'lent' | 'typed'>('own');

  useEffect(() => {
    if (!isOn) return;
    function lend(): void {
      if (useEditing.getState().selected.size === 0) return;
      field.current?.focus();
      field.current?.select();
      state.current = 'lent';
    }
    const listening = new AbortController();
    window.addEventListener(
      'keydown',
      (event) => {
        if (!beginsText(event) || event.defaultPrevented || isInFieldOrPopup(event)) return;
        // The browser puts the character wherever the focus is once this event is over.
        lend();
      },
      { signal: listening.signal },
    );
    window.addEventListener(
      'click',
      (event) => {
        // On a touch screen the focus would bring up the system's keyboard.
        const isByMouse = event.detail > 0 && matchMedia('(hover: hover)').matches;
        if (isByMouse && closestTo(event, '[data-selection]')) lend();
      },
      { signal: listening.signal },
    );
    return () => listening.abort();
  }, [isOn]);

  function handBack(event: ReactKeyboardEvent<HTMLInputElement>): boolean {
    const { key, nativeEvent, currentTarget } = event;
    if (state.current === 'own' || currentTarget.value !== '') return false;
    // One Backspace too many, after a typing mistake, must not erase the selected key.
    const erases = key === 'Backspace' && state.current === 'lent';
    // A paste stays in the field, where the clipboard's content decides between text and keys.
    const isShortcut = /^[ACX]$/.test(shortcutLetterOf(nativeEvent) ?? '');
    if (!erases && !isShortcut && !PICTURE_KEYS.test(key)) return false;
    event.stopPropagation();
    if (focusPicture()?.dispatchEvent(new KeyboardEvent('keydown', nativeEvent)) === false) {
      event.preventDefault();
    }
    return true;
  }

  function noteTyping(): void {
    if (state.current === 'lent') state.current = 'typed';
  }

  return { field, end: () => void (state.current = 'own'), noteTyping, handBack };
}

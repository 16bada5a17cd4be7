import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { attempt, closeToast, type Toast, useToast } from './toasts';
import { useUnloadGuard } from './use-unload-guard';
import { useUnmount } from './use-unmount';

interface Draft {
  readonly text: string;
  readonly isSent: boolean;
}

export interface TypedText {
  readonly text: string;
  readonly setText: (text: string) => void;
  /** For the input element. */
  readonly onBlur: () => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Which field the last refusal was about. The field itself may have been replaced since. */
let refusal: { readonly label: string; readonly toast?: Toast } | undefined;

/** A refusal is out of date once its field has another value. */
function dismissRefusal(label: string): void {
  closeToast((shown) => refusal?.label === label && refusal.toast === shown);
}

/**
 * The text of a field that edits a value in place. What is typed goes to `commit` once: on Enter, on
 * leaving the field, or when the field goes away. Escape drops it. Give the field a `key` that names
 * its subject, so that text typed for one subject goes to that one when another is chosen.
 *
 * `commit` throws a refusal, or shows one itself and gives false. The field then shows `saved` again.
 */
export function useTypedText(
  label: string,
  saved: string,
  commit: (text: string) => unknown,
): TypedText {
  const [draft, setDraft] = useState<Draft>();
  /** A blur and an unmount can come with no render between them. */
  const unsent = useRef<string>();

  function setText(text: string | undefined): void {
    unsent.current = text;
    setDraft(text === undefined ? undefined : { text, isSent: false });
  }

  async function send(): Promise<void> {
    const text = unsent.current;
    if (text === undefined) return;
    unsent.current = undefined;
    const sent = { text, isSent: true };
    setDraft(sent);
    let answer: unknown;
    const isTaken = (await attempt(async () => (answer = await commit(text)))) && answer !== false;
    setDraft((now) => (now === sent ? undefined : now));
    if (isTaken) dismissRefusal(label);
    else refusal = { label, toast: useToast.getState().toast };
  }

  const lastSaved = useRef(saved);
  useEffect(() => {
    if (lastSaved.current !== saved) dismissRefusal(label);
    lastSaved.current = saved;
  }, [label, saved]);

  useUnmount(() => void send());
  useUnloadGuard(draft?.isSent === false && draft.text !== saved);

  return {
    text: draft?.text ?? saved,
    setText,
    onBlur: () => void send(),
    onKeyDown(event) {
      // These keys belong to the input method while it composes.
      if (event.nativeEvent.isComposing) return;
      if (event.key === 'Enter') void send();
      if (event.key === 'Escape') setText(undefined);
    },
  };
}

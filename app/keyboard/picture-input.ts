// What the handlers that listen to the whole window ask about an event.

/** These have their own use for Ctrl+A, the clipboard's keys and Delete. */
const POPUP = '[role=dialog], [role=menu]';
const TEXT_FIELD =
  '[contenteditable=true], textarea, input:not([type=radio], [type=checkbox], [type=range])';

export const keyButtonOf = (target: EventTarget | null): HTMLElement | undefined =>
  (target instanceof Element && target.closest<HTMLElement>('button[data-index]')) || undefined;

/** As `keyId` gives it. */
export const idOfButton = ({ dataset }: HTMLElement): string =>
  dataset.key ?? (dataset.encoder === undefined ? '-1,-1' : `e${dataset.encoder}`);

export const keyButtonsIn = (picture: ParentNode): HTMLElement[] => [
  ...picture.querySelectorAll<HTMLElement>('button[data-index]'),
];

/** The search field often has the focus though the user has typed nothing. */
export const isEmptySearch = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement && target.type === 'search' && target.value === '';

/** Whether a shortcut is meant for the picture's keys, and not for text, a dialog or a menu. */
export function isForKeys({ target, defaultPrevented }: Event): boolean {
  if (defaultPrevented || !(target instanceof Element) || target.closest(POPUP)) return false;
  return !target.closest(TEXT_FIELD) || isEmptySearch(target);
}

/** Keeps the click that ends a drag from also selecting a key, or clearing the selection. */
export function swallowNextClick(): void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener(
    'click',
    (event) => (event.stopPropagation(), listening.abort()),
    options,
  );
  // A drag that ends outside the window, or one by touch, is followed by no click.
  for (const type of ['pointerdown', 'keydown']) {
    window.addEventListener(type, () => listening.abort(), options);
  }
}

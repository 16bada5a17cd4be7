import { idOfButton, isEmptySearch, isForKeys, keyButtonOf } from '../../keyboard/picture-input';
import { isMac } from '../../ui/platform';
import { shortcutLetterOf } from '../../ui/shortcut-letter';
import { attempt, showToast } from '../../ui/toasts';
import type { InputHandler } from '../../ui/use-lazy-input';
import { selectKeys } from '../../workbench/editing';
import { clear, copy, paste } from './actions';
import { KeyDrag } from './key-drag';
import type { Scene } from './scene';
import { readClip, textOf } from './store';

const PICTURE = 'main [data-selection]';

type Action = 'copy' | 'cut' | 'paste' | 'pasteInPlace' | 'clear';

const ACTIONS: Readonly<Record<Action, (scene: Scene) => unknown>> = {
  copy,
  cut: (scene) => clear(scene, true),
  paste,
  pasteInPlace: (scene) => paste(scene, true),
  clear,
};

function actionOf(event: KeyboardEvent): Action | undefined {
  const { key, shiftKey, altKey, ctrlKey, metaKey, target } = event;
  const letter = shortcutLetterOf(event);
  if (letter === 'V') return shiftKey ? 'pasteInPlace' : 'paste';
  if (shiftKey || altKey) return undefined;
  if (letter === 'C' || letter === 'X') {
    const isForText = !keyButtonOf(target) && !isEmptySearch(target) && String(getSelection());
    return isForText ? undefined : letter === 'C' ? 'copy' : 'cut';
  }
  // A Mac's Delete key is Backspace. In the search field, one press too many must clear no key.
  const takesBackspace = keyButtonOf(target) || (isMac() && !isEmptySearch(target));
  const isDelete = key === 'Delete' || (key === 'Backspace' && takesBackspace);
  return isDelete && !ctrlKey && !metaKey ? 'clear' : undefined;
}

/** Where nothing is selected, the key that the arrows have led to counts. */
function withFocusedKey(event: Event, scene: Scene): Scene {
  const button = keyButtonOf(event.target);
  const counts = scene.selected.size === 0 && button?.matches(':focus-visible');
  return button && counts ? { ...scene, selected: new Set([idOfButton(button)]) } : scene;
}

/** The menu of a key outside the selection is for that key alone. */
function openMenu(scene: Scene, button: HTMLElement | undefined, left: number, top: number): void {
  if (button && !scene.selected.has(idOfButton(button))) selectKeys([idOfButton(button)]);
  scene.setMenu({ left, top });
}

function onMenuKey(event: KeyboardEvent, scene: Scene): void {
  const selected = document.querySelector(`${PICTURE} [aria-pressed=true]`);
  const button = keyButtonOf(event.target) ?? keyButtonOf(selected);
  if (!button) return;
  event.preventDefault();
  const { x, y, width, height } = button.getBoundingClientRect();
  openMenu(scene, button, x + width / 2, y + height * 0.8);
}

function onKey(event: KeyboardEvent, scene: Scene): void {
  if (!isForKeys(event) || event.isComposing) return;
  if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) {
    return onMenuKey(event, scene);
  }
  const action = actionOf(event);
  if (!action) return;
  const isPaste = action === 'paste' || action === 'pasteInPlace';
  // The search field may be meant to take text. The browser's paste event tells which it is.
  if (isPaste && isEmptySearch(event.target)) {
    if (!readClip() || (action === 'paste' && event.metaKey === isMac())) return;
  }
  event.preventDefault();
  if (event.repeat) return;
  const acted = withFocusedKey(event, scene);
  if (!isPaste && acted.selected.size === 0) {
    return showToast({ severity: 'info', text: scene.t('selectFirst') });
  }
  void attempt(() => ACTIONS[action](acted));
}

/** Text that was copied after the keys goes into the search field. */
function onPaste(event: ClipboardEvent, scene: Scene): void {
  const clip = isEmptySearch(event.target) && isForKeys(event) ? readClip() : undefined;
  const text = event.clipboardData?.getData('text/plain');
  if (!clip || (text && text !== textOf(clip))) return;
  event.preventDefault();
  void attempt(() => paste(scene));
}

function onContextMenu(event: MouseEvent, scene: Scene): void {
  const { clientX, clientY } = event;
  const target = event.target as Element;
  if (!scene.menu && !target.closest(PICTURE)) return;
  event.preventDefault();
  // On Windows the Menu key sends this when it is let go, by which time the menu is open.
  if (target.closest('[role=menu]') || (scene.menu && event.button !== 2)) return;
  // An open menu's backdrop lies over the picture.
  const under = document.elementsFromPoint(clientX, clientY).find((each) => each.closest(PICTURE));
  if (under) openMenu(scene, keyButtonOf(under), clientX, clientY);
  else scene.setMenu(undefined);
}

/** The clipboard's shortcuts, the context menu, and the drag that swaps two keys. */
export function createInput(): InputHandler<Scene> {
  const drag = new KeyDrag();
  return {
    handle(event, scene) {
      drag.handle(event, scene);
      if (event instanceof KeyboardEvent) onKey(event, scene);
      else if (event.type === 'paste') onPaste(event as ClipboardEvent, scene);
      else if (event.type === 'contextmenu') onContextMenu(event as MouseEvent, scene);
    },
    stop: () => drag.stop(),
  };
}

import { hasModifier, isSlip } from '../../keyboard/key-target';
import { idOfButton, isForKeys, keyButtonOf } from '../../keyboard/picture-input';
import { attempt } from '../../ui/toasts';
import type { InputHandler } from '../../ui/use-lazy-input';
import { canSwap, nameOfPlace, swap } from './actions';
import styles from './key-drag.module.css';
import { type Place, placesOf } from './places';
import type { Scene } from './scene';

interface Drag {
  readonly press: PointerEvent;
  readonly from: Place;
  readonly places: readonly Place[];
  /** It follows the pointer, and names the keys that a drop would swap. */
  ghost?: HTMLElement;
}

function placeOf(element: EventTarget | null, places: readonly Place[]): Place | undefined {
  const button = keyButtonOf(element);
  return button && places.find(({ id }) => id === idOfButton(button));
}

function targetOf({ press, from, places }: Drag, event: PointerEvent): Place | undefined {
  const to = placeOf(document.elementFromPoint(event.clientX, event.clientY), places);
  return to && canSwap(from, to) && !isSlip(press, event) ? to : undefined;
}

/** Dragging one key of the picture onto another swaps the two. */
export class KeyDrag implements InputHandler<Scene> {
  #drag?: Drag;

  handle(event: Event, scene: Scene): void {
    if (event.type === 'pointerdown') this.#onPress(event as PointerEvent, scene);
    else if (event.type === 'pointermove') this.#onMove(event as PointerEvent, scene);
    else if (event.type === 'pointerup') this.#onRelease(event as PointerEvent, scene);
    else if (!(event instanceof KeyboardEvent) || event.key === 'Escape') this.stop();
  }

  stop(): void {
    this.#drag?.ghost?.remove();
    this.#drag = undefined;
  }

  /** With a modifier, a drag draws a box instead. */
  #onPress(press: PointerEvent, { keyboard, keys, layer }: Scene): void {
    this.stop();
    const isOnKey = keyButtonOf(press.target) && isForKeys(press) && keyboard.keymap?.[layer];
    if (!isOnKey || press.button !== 0 || !press.isPrimary || hasModifier(press)) return;
    const places = placesOf(keyboard, keys);
    const from = placeOf(press.target, places);
    this.#drag = from && { press, from, places };
  }

  #onMove(move: PointerEvent, scene: Scene): void {
    const drag = this.#drag;
    if (!drag || (!drag.ghost && isSlip(drag.press, move))) return;
    if ((move.buttons & 1) === 0) return this.stop();
    const to = targetOf(drag, move);
    const names = (to ? [drag.from, to] : [drag.from]).map((place) =>
      place.encoder === undefined ? nameOfPlace(scene, place) : scene.t('knob'),
    );
    drag.ghost ??= document.body.appendChild(document.createElement('div'));
    Object.assign(drag.ghost, {
      className: styles.ghost,
      ariaHidden: 'true',
      textContent: names.join(' ⇄ '),
    });
    drag.ghost.style.cssText = `left:${move.clientX}px;top:${move.clientY}px`;
  }

  #onRelease(release: PointerEvent, scene: Scene): void {
    const drag = this.#drag;
    const to = drag && targetOf(drag, release);
    this.stop();
    if (to) void attempt(() => swap(scene, drag.from, to));
  }
}

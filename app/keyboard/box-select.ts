import { shortcutLetterOf } from '../ui/shortcut-letter';
import type { InputHandler } from '../ui/use-lazy-input';
import styles from './box-select.module.css';
import { boundsOf, centreOf, encloses, inset, type Rect } from './geometry';
import { distancePx, hasModifier, isSlip, SLIP_PX } from './key-target';
import {
  idOfButton,
  isForKeys,
  keyButtonOf,
  keyButtonsIn,
  swallowNextClick,
} from './picture-input';
import type { PictureProps } from './props';

export interface BoxScene extends Pick<PictureProps, 'selected' | 'selection' | 'onSelect'> {
  /** The picture with the room around it, where a box may begin. */
  readonly area: HTMLElement;
}

interface Drag {
  readonly press: PointerEvent;
  /** The scene at the press. Escape leads back to its selection. */
  readonly scene: BoxScene;
  /** It is there once the pointer has moved too far for a click. */
  box?: HTMLElement;
}

/** A box must reach this far into a key, as a share of the key's shorter side. */
const GRAZE = 0.15;

function rectOf(element: Element): Rect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, w: width, h: height };
}

function touches(box: Rect, button: HTMLElement): boolean {
  const whole = rectOf(button);
  const { x, y, w, h } = inset(whole, Math.min(whole.w, whole.h) * GRAZE);
  return box.x < x + w && x < box.x + box.w && box.y < y + h && y < box.y + box.h;
}

/** Selects several keys at once: with a dragged box, with Shift and the arrows, or all of them. */
export class BoxSelect implements InputHandler<BoxScene> {
  #drag?: Drag;
  /** Where a run of Shift and arrows began and has got to, and what it adds to. */
  #run?: { readonly from: HTMLElement; readonly kept: readonly string[]; to: HTMLElement };

  handle(event: Event, scene: BoxScene): void {
    if (event instanceof KeyboardEvent) this.#onKey(event, scene);
    else if (event.type === 'pointerdown') this.#onPress(event as PointerEvent, scene);
    else if (event.type === 'pointermove') this.#onMove(event as PointerEvent, scene);
    else if (event.type === 'pointerup') this.#onRelease();
    else this.stop();
  }

  stop(): void {
    this.#drag?.box?.remove();
    this.#drag = undefined;
  }

  /** A plain drag from a key is the pane's: it swaps two keys, or sweeps over several. */
  #onPress(press: PointerEvent, scene: BoxScene): void {
    this.stop();
    this.#run = undefined;
    const target = press.target as Element;
    const mayBegin = keyButtonOf(target) ? hasModifier(press) : !target.closest('button');
    if (press.button === 0 && mayBegin && scene.area.contains(target))
      this.#drag = { press, scene };
  }

  #onMove(move: PointerEvent, now: BoxScene): void {
    const drag = this.#drag;
    if (move.pointerId !== drag?.press.pointerId) return;
    if ((move.buttons & 1) === 0) return this.stop();
    const { press, scene } = drag;
    const first = keyButtonOf(press.target);
    if (!drag.box && (first ? isSlip(press, move) : distancePx(press, move) < SLIP_PX)) return;

    const box = boundsOf([press, move].map(({ clientX, clientY }) => ({ x: clientX, y: clientY })));
    drag.box ??= document.body.appendChild(document.createElement('div'));
    drag.box.className = styles.box ?? '';
    drag.box.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.w}px;height:${box.h}px`;
    const boxed = keyButtonsIn(scene.area).filter((key) => key === first || touches(box, key));
    select(now, hasModifier(press) ? [...(scene.selected ?? [])] : [], boxed);
  }

  #onRelease(): void {
    const { box, scene } = this.#drag ?? {};
    this.stop();
    if (!box) return;
    swallowNextClick();
    // The arrows and the Menu key go on from the selection.
    scene?.area.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
  }

  #onKey(event: KeyboardEvent, scene: BoxScene): void {
    const from = keyButtonOf(event.target);
    if (event.key === 'Escape' && this.#drag?.box) {
      scene.onSelect?.([...(this.#drag.scene.selected ?? [])]);
      this.stop();
      swallowNextClick();
    } else if (shortcutLetterOf(event) === 'A' && !event.shiftKey && isForKeys(event)) {
      event.preventDefault();
      select(scene, [], keyButtonsIn(scene.area));
    } else if (from && event.shiftKey && /^(Arrow|Home|End)/.test(event.key)) {
      this.#extend(from, scene);
    } else if (event.key !== 'Shift') {
      this.#run = undefined;
    }
  }

  /** The picture has moved the focus already. The box spans the run's first key and that one. */
  #extend(from: HTMLElement, scene: BoxScene): void {
    const to = keyButtonOf(document.activeElement);
    if (!to || !scene.area.contains(from)) return;
    const { selected = new Set<string>(), selection } = scene;
    const keeps = selection === 'multiple' || selected.has(idOfButton(from));
    const run = this.#run?.to === from ? this.#run : { from, kept: keeps ? [...selected] : [], to };
    this.#run = { ...run, to };
    const box = boundsOf(
      [run.from, to].map(rectOf).flatMap(({ x, y, w, h }) => [
        { x: x + 1, y: y + 1 },
        { x: x + w - 1, y: y + h - 1 },
      ]),
    );
    const isBoxed = (key: HTMLElement): boolean =>
      encloses(box, { ...centreOf(rectOf(key)), w: 0, h: 0 });
    select(scene, run.kept, keyButtonsIn(scene.area).filter(isBoxed));
  }
}

function select(scene: BoxScene, kept: readonly string[], keys: readonly HTMLElement[]): void {
  const ids = [...new Set([...kept, ...keys.map(idOfButton)])];
  if (ids.join(' ') !== [...(scene.selected ?? [])].join(' ')) scene.onSelect?.(ids);
}

import { type RefObject, useLayoutEffect, useRef } from 'react';
import { prefersReducedMotion } from '../ui/motion';

const SLIDE = { duration: 250, easing: 'ease-in-out' };
/**
 * The pages in the order in which their pictures slide, from left to right. Any other page, such as
 * Debug, lies to their right.
 */
const VIEWS = ['/', '/test', '/design'];
const NAVIGATING = ['click', 'popstate'];

interface Leaving {
  readonly element: HTMLElement;
  readonly box: DOMRect;
}

let lastPosition: number | undefined;
/**
 * The picture that is being unmounted. It is set only during that React commit, so that an older
 * picture never slides out again.
 */
let leaving: Leaving | undefined;

function positionOf(path: string): number {
  const position = VIEWS.indexOf(path.replace(/(.)\/$/, '$1').toLowerCase());
  return position < 0 ? VIEWS.length : position;
}

/**
 * A copy of the picture for the animation. It cannot take the focus, and its keys cannot be looked
 * up.
 */
function stillOf({ element, box }: Leaving): HTMLElement {
  const still = element.cloneNode(true) as HTMLElement;
  const [from, to] = [element, still].map((each) => each.querySelector('canvas'));
  if (from?.width && from.height) to?.getContext('2d')?.drawImage(from, 0, 0);
  for (const key of still.querySelectorAll('[data-key]')) key.removeAttribute('data-key');
  still.inert = true;
  still.ariaHidden = 'true';
  const { left, top, width, height } = box;
  still.style.cssText = `position:fixed;left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  return still;
}

function slide(element: HTMLElement, side: number): void {
  if (side === 0 || prefersReducedMotion()) return;
  element.animate({ translate: [`${side * 100}vw`, '0'] }, SLIDE);
  if (!leaving) return;
  const still = document.body.appendChild(stillOf(leaving));
  const exit = still.animate({ translate: ['0', `${-side * 100}vw`] }, SLIDE);
  exit.onfinish = exit.oncancel = () => still.remove();
}

/** Each page has its own picture. The element slides in while that of the last page slides out. */
export function useSlide(): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const position = positionOf(location.pathname);
    slide(element, Math.sign(position - (lastPosition ?? position)));
    lastPosition = position;

    // Measured when a navigation may begin: by the time the page goes, its style sheet is gone.
    let box: DOMRect | undefined;
    const measure = (): void => void (box = element.getBoundingClientRect());
    for (const type of NAVIGATING) window.addEventListener(type, measure, true);
    return () => {
      for (const type of NAVIGATING) window.removeEventListener(type, measure, true);
      leaving = box && { element, box };
      queueMicrotask(() => (leaving = undefined));
    };
  }, []);
  return ref;
}

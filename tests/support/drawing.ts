import type { Page } from '@playwright/test';

/** Stores settings before the page first loads, and leaves later changes alone. */
export function presetSettings(page: Page, settings: object) {
  return page.addInitScript((stored) => {
    // The blank first page has no storage.
    if (location.protocol === 'http:') localStorage['via-app-store'] ??= stored;
  }, JSON.stringify({ settings }));
}

/** In the page's own words: a function from here would carry the compiler's helpers along. */
const COUNT_DRAW_CALLS = `{
  const gl = WebGL2RenderingContext.prototype;
  const frames = (window.drawnFrames = []);
  const spy = (name, note) => {
    const real = gl[name];
    gl[name] = function (...args) {
      note();
      return real.apply(this, args);
    };
  };
  spy('clear', () => frames.push(0));
  for (const name of Object.getOwnPropertyNames(gl)) {
    if (/^draw(Arrays|Elements|RangeElements)/.test(name)) spy(name, () => frames[frames.length - 1]++);
  }
}`;

/** The function that it gives tells the draw calls of each frame since it was last called. */
export async function watchDrawCalls(page: Page) {
  await page.addInitScript(COUNT_DRAW_CALLS);
  return () => page.evaluate<number[]>('drawnFrames.splice(0)');
}

/** React tells its developer tools of each commit. A key that rendered has new props on its button. */
const NOTE_RENDERED_KEYS = `{
  const seen = new WeakMap();
  window.renderedKeys = new Set();
  const visit = (first) => {
    for (let fiber = first; fiber; fiber = fiber.sibling) {
      const id = fiber.type === 'button' && fiber.memoizedProps['data-key'];
      if (id && seen.get(fiber.stateNode) !== fiber.memoizedProps) renderedKeys.add(id);
      if (id) seen.set(fiber.stateNode, fiber.memoizedProps);
      else visit(fiber.child);
    }
  };
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_, root) => visit(root.current),
  };
}`;

/** The function that it gives tells which keys React rendered since it was last called. */
export async function watchKeyRenders(page: Page) {
  await page.addInitScript(NOTE_RENDERED_KEYS);
  return () =>
    page.evaluate<string[]>('{ const ids = [...renderedKeys]; renderedKeys.clear(); ids }');
}

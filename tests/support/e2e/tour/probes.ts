// These run in the page, so each stands alone.

/** Everything that can be read or heard, but for code and legends, which a unit test reads. */
export function readTexts(): string[] {
  const ATTRIBUTES =
    'aria-label aria-description aria-roledescription aria-valuetext title placeholder alt';
  const AS_WRITTEN = 'script, style, code, pre, kbd, body [lang], .cm-line';
  const KEYCAPS = '[data-index], [role=toolbar] button, svg text';
  const texts = new Set([document.title]);
  for (const element of document.body.querySelectorAll('*')) {
    // A small key's title is its legend.
    const names = element.matches('[data-index]') ? ['aria-label'] : ATTRIBUTES.split(' ');
    for (const name of names) texts.add(element.getAttribute(name) ?? '');
    if (element.closest(`${AS_WRITTEN}, ${KEYCAPS}`) && !element.matches('.cm-placeholder'))
      continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.add(node.data);
  }
  return [...texts];
}

/** Whether nothing on the page is still loading. */
export function isSettled(): boolean {
  if (document.querySelector('[role=progressbar]:not([aria-valuenow]), [aria-busy=true]'))
    return false;
  return !/^(Loading|Reading).*(…|\.\.\.)$/m.test(document.body.innerText);
}

/** What the open tab within `parent` holds. */
export function describePanel(parent: Element) {
  const panel = parent.querySelector('[role=tabpanel]');
  const controls = [...(panel ?? parent).querySelectorAll('input, select, button, [role]')];
  return {
    isPanel: panel !== null,
    hasTabs: Boolean(panel?.querySelector('[role=tablist]')),
    kinds: [...new Set(controls.map((each) => each.role ?? each.localName))].sort().join(),
  };
}

/** Notes each animation and transition that takes time, from the start of a page. */
export function watchMotion(): void {
  const moved = ((window as { moved?: string[] }).moved = [] as string[]);
  const note = (animation: Animation, element: Element) => {
    const { endTime } = animation.effect!.getComputedTiming();
    if (Number(endTime) > 1) moved.push(`<${element.localName} class="${element.classList}">`);
    return animation;
  };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    return note(animate.call(this, frames, options), this);
  };
  for (const type of ['animationstart', 'transitionrun']) {
    addEventListener(type, ({ target }) => {
      if (!(target instanceof Element)) return;
      for (const animation of target.getAnimations({ subtree: true })) note(animation, target);
    });
  }
}

/** Counts the pictures drawn on flat canvases since the last call, and takes the noted motion. */
export function takeMotion(): { moved: string[]; mostDrawn: number } {
  const page = window as { moved?: string[]; drawn?: Map<unknown, number> };
  if (!page.drawn) {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...args: unknown[]) {
      page.drawn!.set(this, (page.drawn!.get(this) ?? 0) + 1);
      Reflect.apply(putImageData, this, args);
    };
  }
  const mostDrawn = Math.max(0, ...(page.drawn?.values() ?? []));
  page.drawn = new Map();
  return { moved: page.moved!.splice(0), mostDrawn };
}

/**
 * Follows a walk with Tab. `step` says whether the focus has come to a new place in `scope`, and
 * `end` lists the controls that looked the same with the focus, and those that were never reached.
 */
export function followFocus(scope: Element) {
  const lookOf = (element: Element) => {
    const parent = element.parentElement!;
    const near = [element, ...element.children, parent, parent.parentElement!];
    if (element.matches('input, select')) near.push(...parent.children);
    if (element.matches('.cm-content')) near.push(element.closest('[role=group]')!);
    return near
      .flatMap((each) => [undefined, '::before', '::after'].map((to) => getComputedStyle(each, to)))
      .map((style) => [
        style.outline,
        style.boxShadow,
        style.borderColor,
        style.getPropertyValue('--focus'),
      ])
      .join();
  };
  const nameOf = (element: Element) =>
    element.outerHTML.replace(/ (class|style)=".*?"/g, '').slice(0, 120);
  const controls = [
    ...scope.querySelectorAll<HTMLElement>(
      'button, a[href], input, select, summary, [tabindex="0"]',
    ),
  ].filter(
    (each) =>
      each.checkVisibility() &&
      !each.matches(':disabled, [inert] *, .MuiAutocomplete-clearIndicator'),
  );
  // Arrow keys move within these, so reaching one member is enough.
  const groupOf = (element: Element) =>
    element.matches('[tabindex="-1"], [type=radio], [data-index]')
      ? (element.parentElement!.closest('[role$=group], [role=toolbar], [role=tablist]') ?? element)
      : element;
  const areOneChoice = (one: Element, other: Element) =>
    one.matches('[type=radio][name]') && one.getAttribute('name') === other.getAttribute('name');
  const focusedLooks = new Map<Element, string>();
  const unseen = new Set<Element>();
  let last: Element | undefined;
  let trap: Element | undefined;
  return {
    step() {
      const now = document.activeElement!;
      if (now === last && controls.length > 1) trap = now;
      if (last && last !== now && focusedLooks.get(last) === lookOf(last)) unseen.add(last);
      if (!scope.contains(now) || now === document.body || focusedLooks.has(now)) return false;
      focusedLooks.set((last = now), lookOf(now));
      return true;
    },
    end() {
      const reached = [...focusedLooks.keys()];
      const missed = controls.filter(
        (control) =>
          control.isConnected &&
          !reached.some((each) => groupOf(control).contains(each) || areOneChoice(control, each)),
      );
      return [
        ...(trap ? [`Tab does not leave: ${nameOf(trap)}`] : []),
        ...[...unseen].map((each) => `no visible focus: ${nameOf(each)}`),
        ...missed.map((each) => `Tab does not reach: ${nameOf(each)}`),
      ];
    },
  };
}

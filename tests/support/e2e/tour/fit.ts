// This runs in the page, so it stands alone.

/** What is cut off, out of reach, squeezed, too small to use, or lies on something else. */
export function findMisfits(scope: Element): string[] {
  const LEAST_PX = { track: 60, field: 36, cropArea: 150, scroller: 60, legend: 10 };
  const FLOATING = '[role=tooltip], [role=listbox], [role=application], .MuiSnackbar-root';
  const found: string[] = [];
  const report = (what: string, element: Element) => found.push(`${what}: ${nameOf(element)}`);
  const nameOf = (element: Element) =>
    (element.ariaLabel || element.textContent || `<${element.localName}>`).slice(0, 40);
  const all = (selector: string) => [...scope.querySelectorAll<HTMLElement>(selector)];
  const textsOf = (element: Element) =>
    [...element.childNodes].filter(
      (node): node is Text => node instanceof Text && /\S/.test(node.data),
    );

  const root = document.documentElement;
  const isPhone = innerWidth < 560;
  const mayScroll = innerWidth < 720 || innerHeight < 600;
  if (root.scrollWidth > root.clientWidth) found.push('the page scrolls sideways');
  if (root.scrollHeight > innerHeight && !mayScroll) found.push('the page scrolls');

  /** Its text runs down a few letters a line, or a word of it is broken. */
  function isSqueezed(element: Element) {
    const range = document.createRange();
    const linesOf = (text: Text, start: number, length: number) => {
      range.setStart(text, start);
      range.setEnd(text, start + length);
      return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
    };
    return textsOf(element).some((text) => {
      const lines = linesOf(text, 0, text.length);
      if (lines === 1) return false;
      if (lines > 2 && text.length / lines < 4.5) return true;
      const words = [...text.data.matchAll(/(?<!\S)[a-z]{2,14}(?!\S)/gi)];
      return words.some(({ index, 0: word }) => linesOf(text, index, word.length) > 1);
    });
  }

  /** The part of its box that no list has scrolled away. It reports what no scrolling brings back. */
  function seenPartOf(element: Element, box: DOMRect) {
    let { left, top, right, bottom } = box;
    let [scrollsX, scrollsY] = [false, false];
    for (let frame = element.parentElement; frame; frame = frame.parentElement) {
      const { overflowX, overflowY, textOverflow, position } = getComputedStyle(frame);
      // A dialog's frame is the window. The body only stops the page from scrolling behind it.
      if (frame === document.body) break;
      if (overflowX === 'visible' && overflowY === 'visible' && position !== 'fixed') continue;
      const edge = frame.getBoundingClientRect();
      const outX = box.left < edge.left - 1 || box.right > edge.right + 1;
      const outY = box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
      // Only a strip of frames, and on a phone a keyboard, may scroll sideways.
      const isStrip = frame.role === 'group' || (isPhone && frame.dataset.page === 'basic');
      scrollsX ||= textOverflow === 'ellipsis' || (overflowX === 'auto' && isStrip);
      const scrollsHere = overflowY === 'auto' || overflowY === 'scroll';
      if (outY && scrollsHere && edge.height < LEAST_PX.scroller) report('peephole', frame);
      scrollsY ||= scrollsHere;
      if ((outX && !scrollsX) || (outY && !scrollsY)) report('cut off', element);
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (position === 'fixed') break;
    }
    return { left, top, right, bottom };
  }

  const placed: ({ element: Element } & ReturnType<typeof seenPartOf>)[] = [];
  for (const element of all(':not(svg *, [data-index] *)')) {
    const isControl = element.matches('button, a, select, input, [role=application]');
    if (!isControl && textsOf(element).length === 0) continue;
    if (element.closest('.visually-hidden, [role=tooltip], [inert]')) continue;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const box = element.getBoundingClientRect();
    if (box.width <= 1 || box.height <= 1) continue;

    const style = getComputedStyle(element);
    const scrolls = /auto|scroll/.test(style.overflow) || style.textOverflow === 'ellipsis';
    if (!scrolls && !element.matches('input, [data-index], [role=application]')) {
      const isWide = element.scrollWidth > element.clientWidth + 1;
      const isTall = isControl && element.scrollHeight > element.clientHeight + 2;
      if (element.clientWidth > 0 && (isWide || isTall)) report('spills', element);
    }
    if (!element.closest('[role=toolbar] button') && isSqueezed(element))
      report('squeezed', element);
    const isField = element.matches('select, input:is([type=text], [type=search], :not([type]))');
    if (isField && box.width < LEAST_PX.field) report('narrow field', element);

    const seen = seenPartOf(element, box);
    // Turned keys have boxes that cross, as have texts that run on from one line to the next.
    const isBlock = element.getClientRects().length === 1 && !element.matches('[data-index]');
    if (
      isBlock &&
      !element.closest(
        `${FLOATING}, .MuiInputLabel-root, .MuiInputAdornment-root, .MuiAutocomplete-endAdornment`,
      )
    ) {
      placed.push({ element, ...seen });
    }

    const isWhole =
      seen.right - seen.left > box.width - 2 && seen.bottom - seen.top > box.height - 2;
    if (!isControl || !isWhole || style.pointerEvents === 'none') continue;
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (top && !element.parentElement!.contains(top) && !top.closest(FLOATING)) {
      report('covered', element);
    }
  }

  for (const [at, one] of placed.entries()) {
    for (const other of placed.slice(at + 1)) {
      const width = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const height = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (width <= 4 || height <= 4 || one.element.contains(other.element)) continue;
      // An input may be spread over its own label.
      if (one.element.closest('label')?.contains(other.element)) continue;
      report(`overlaps "${nameOf(other.element)}"`, one.element);
    }
  }

  for (const slider of all('.MuiSlider-root, input[type=range]:not(.MuiSlider-root *)')) {
    const length = Math.max(slider.offsetWidth, slider.offsetHeight);
    if (slider.checkVisibility() && length < LEAST_PX.track)
      report('no track', slider.parentElement!);
  }
  for (const { parentElement: area } of all('[role=application][data-look]')) {
    if (Math.max(area!.offsetWidth, area!.offsetHeight) < LEAST_PX.cropArea)
      found.push('tiny crop area');
  }
  for (const legend of all('[data-index] [data-line=main]:not([role=dialog] *)')) {
    if (parseFloat(getComputedStyle(legend).fontSize) < LEAST_PX.legend) found.push('tiny legends');
  }
  for (const palette of all('[data-page=basic]')) {
    if (palette.scrollHeight > palette.clientHeight) found.push('the basic palette scrolls');
  }
  for (const layers of all('[role=radiogroup]:has(> span[aria-hidden])')) {
    const buttons = [...layers.querySelectorAll('button')];
    if (!isPhone && new Set(buttons.map((each) => each.offsetTop)).size > 1)
      found.push('the layer buttons wrap');
  }
  return found;
}

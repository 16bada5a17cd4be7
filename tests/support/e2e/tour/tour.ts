import { expect, type Locator, type Page, type ViewportSize } from '@playwright/test';
import { englishIn } from '../../english';
import { COLORS_ONLY, findViolations } from '../axe';
import { showAs } from '../show-as';
import { findMisfits } from './fit';
import {
  describePanel,
  followFocus,
  isSettled,
  readTexts,
  takeMotion,
  watchMotion,
} from './probes';

/** A picture may arrive late and be drawn again. More often than this, it plays. */
const MAX_DRAWS = 2;

/** The tour runs in half a laptop screen. `zoomed` is a 1280 × 800 window at 200%. */
export const WINDOWS = {
  half: { width: 720, height: 600 },
  zoomed: { width: 640, height: 400 },
  small: { width: 1024, height: 600 },
};

/** These panes look the same on every keyboard, so the tour does not even open them twice. */
const SAME_EVERYWHERE = /^pane-(Keymap|Layouts|Macros|Save \+ Load|History|Firmware)$/;

/** The submenus of these panes are one screen with other words, if they have the same kinds of control. */
const LISTS = /^pane-(Keymap|Lighting)$/;

export interface Stop {
  /** The part that is new; the whole page by default. */
  readonly scope?: Locator;
  /** The page keeps the keys for itself, or the stop would not outlast a Tab. */
  readonly skipsTab?: boolean;
  /** The progress bar here is not one to wait for. */
  readonly isWaiting?: boolean;
}

/** Inspects each stop of a walk through the app, and gathers what is wrong. */
export class Tour {
  /** Each fault, with the first stop that had it. */
  private readonly faults = new Map<string, string>();
  private readonly visited = new Set<string>();

  private constructor(private readonly page: Page) {}

  static async start(page: Page) {
    await page.addInitScript(watchMotion);
    return new Tour(page);
  }

  get findings() {
    return [...this.faults].map(([fault, stop]) => `${stop}: ${fault}`);
  }

  /** Axe in dark and light, the texts in each language, the fit, motion, and a walk with Tab. */
  async stop(name: string, { scope = this.page.locator('html'), ...stop }: Stop = {}) {
    const { page } = this;
    const note = (faults: string[]) => this.note(name, faults);
    await expect(scope).toBeVisible();
    if (!stop.isWaiting) await this.settle();
    note((await page.evaluate(takeMotion)).moved.map((what) => `moves: ${what}`));

    // A change of mode restyles the whole page, so each stop begins in the mode that the last left.
    const mode = await this.mode();
    note(await findViolations(scope, COLORS_ONLY));
    await this.translate(name, scope, mode);
    // Japanese and English have the longest texts, so they stand for all in the other windows.
    await this.measure(name, scope, WINDOWS.zoomed);
    await showAs(page, 'en', mode === 'dark' ? 'light' : 'dark');
    await this.measure(name, scope);
    await this.measure(name, scope, WINDOWS.small);
    // Axe takes a label that is scrolled out of sight for a hidden one, so it gets the largest window.
    note(await findViolations(scope));
    await this.resize(WINDOWS.half);

    const { moved, mostDrawn } = await page.evaluate(takeMotion);
    note(moved.map((what) => `moves: ${what}`));
    if (mostDrawn > MAX_DRAWS) note([`a canvas of ${name} plays by itself`]);
    if (!stop.skipsTab) note(await this.walk(scope));
  }

  /** Looks only at the fit, for a screen that a stop has inspected with other contents. */
  async glance(name: string) {
    await this.settle();
    for (const size of [WINDOWS.zoomed, WINDOWS.small, WINDOWS.half]) {
      await this.measure(name, this.page.locator('html'), size);
    }
  }

  /** Notes what does not fit. With KEYWRIGHT_SCREENSHOTS set to a folder, it saves the screen there. */
  async measure(name: string, scope: Locator, size?: ViewportSize) {
    const { page } = this;
    if (size) await this.resize(size);
    const { width, height } = page.viewportSize()!;
    const language = await page.evaluate(() => document.documentElement.lang);
    const here = `${name} (${language}, ${width} × ${height})`;
    this.note(here, await scope.evaluate(findMisfits));
    const folder = process.env.KEYWRIGHT_SCREENSHOTS;
    if (!folder) return;
    await page.screenshot({
      path: `${folder}/${here.replace(/\W+/g, '-').slice(0, -1)}.png`,
      fullPage: true,
    });
  }

  /** Opens a dialog or a menu by keyboard. Escape has to close it and give the focus back. */
  async popup(name: string, opener: Locator) {
    await opener.press('Enter');
    const popup = this.page.locator('[role=dialog], [role=menu]').last();
    await expect(popup).toBeVisible();
    await this.stop(name, {
      scope: popup,
      skipsTab: (await popup.getAttribute('role')) === 'menu',
    });
    await this.page.keyboard.press('Escape');
    await expect(popup).toBeHidden();
    await expect(opener).toBeFocused();
  }

  /**
   * Stops at every tab within `parent`, and at the tabs within those, but at none twice. It passes
   * hundreds of tabs, so it finds them by their attribute, which is much quicker than by role.
   */
  async tabs(path: string, parent = this.page.locator('main')) {
    const tabs = parent.locator('[role=tablist]').first().locator('[role=tab]');
    const panel = parent.locator('[role=tabpanel]').first();
    const { names, first } = await tabs.evaluateAll((all: HTMLElement[]) => ({
      // A tab's first line, so that M0 to M15 are one stop.
      names: all.map(({ innerText }) => innerText.replace(/\d*(\n.*)?$/s, '')),
      first: all.findIndex((tab) => tab.ariaSelected === 'true'),
    }));
    for (const [at, name] of names.entries()) {
      const here = `${path}-${name}`;
      if (names.indexOf(name) < at || this.visited.has(here)) continue;
      if (SAME_EVERYWHERE.test(here)) this.visited.add(here);
      await tabs.nth(at).press('Enter');
      await this.settle();
      const { isPanel, hasTabs, kinds } = await parent.evaluate(describePanel);
      // Keyboards share most panes: one with the same kinds of control is the same stop.
      if (hasTabs) await this.tabs(here, panel);
      else if (!this.visited.has(here + kinds)) {
        const scope = at === 0 || !isPanel ? parent : panel;
        if (LISTS.test(path) && this.visited.has(path + kinds)) {
          const mode = await this.mode();
          await this.translate(here, scope, mode);
          await showAs(this.page, 'en', mode);
        } else await this.stop(here, { scope });
        this.visited.add(here + kinds).add(path + kinds);
      }
    }
    await tabs.nth(Math.max(first, 0)).press('Enter');
  }

  /** Measures the screen in each language, looks for English, and ends in Japanese. */
  private async translate(name: string, scope: Locator, mode: string) {
    await this.measure(name, scope);
    for (const language of ['zh', 'ko', 'ja']) {
      await showAs(this.page, language, mode);
      this.note(
        name,
        (await this.english()).map((text) => `English: ${text}`),
      );
      await this.measure(name, scope);
    }
  }

  private mode() {
    return this.page.evaluate(() => document.documentElement.dataset.theme!);
  }

  private note(stop: string, faults: string[]) {
    for (const fault of faults) if (!this.faults.has(fault)) this.faults.set(fault, stop);
  }

  private async resize(size: ViewportSize) {
    await this.page.setViewportSize(size);
    await this.page.evaluate(async () => {
      // Legends are fitted anew in the frame after the one that has the new size.
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      // A menu moves on a timer of 166 ms. Timers fire in order, however busy the machine is.
      if (document.querySelector('.MuiPopover-root'))
        await new Promise((done) => setTimeout(done, 170));
    });
  }

  private async settle() {
    await this.page.waitForFunction(isSettled, undefined, { polling: 20 });
  }

  private async english() {
    const read = async () => (await this.page.evaluate(readTexts)).flatMap(englishIn);
    if ((await read()).length === 0) return [];
    // Some texts follow the language in an effect, which has run once the page is idle.
    await this.page.evaluate(
      () => new Promise((done) => requestIdleCallback(done, { timeout: 5000 })),
    );
    return read();
  }

  private async walk(scope: Locator) {
    const { keyboard } = this.page;
    const focus = await scope.evaluateHandle(followFocus);
    await scope.evaluate((element: HTMLElement) => {
      const start = element.querySelector('body') ?? element;
      if (start.hasAttribute('tabindex')) return start.focus();
      start.tabIndex = -1;
      start.focus();
      start.addEventListener('blur', () => start.removeAttribute('tabindex'), { once: true });
    });
    do await keyboard.press('Tab');
    while (await focus.evaluate((each) => each.step()));
    return focus.evaluate((each) => each.end());
  }
}

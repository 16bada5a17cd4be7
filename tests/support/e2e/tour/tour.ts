import { expect, type Locator, type Page } from '@playwright/test';
import { englishIn } from '../../english';
import { COLORS_ONLY, findViolations } from '../axe';
import { showAs } from '../show-as';
import {
  describePanel,
  findMisfits,
  followFocus,
  isSettled,
  readTexts,
  takeMotion,
  watchMotion,
} from './probes';

/** A picture may arrive late and be drawn again. More often than this, it plays. */
const MAX_DRAWS = 2;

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

  /** Axe in dark and light, the fit and the texts in each language, motion, and a walk with Tab. */
  async stop(name: string, { scope = this.page.locator('html'), ...stop }: Stop = {}) {
    const { page } = this;
    const note = (faults: string[]) =>
      faults.forEach((fault) => this.faults.has(fault) || this.faults.set(fault, name));
    await expect(scope).toBeVisible();
    if (!stop.isWaiting) await this.settle();
    note((await page.evaluate(takeMotion)).moved.map((what) => `moves: ${what}`));

    // A change of mode restyles the whole page, so each stop begins in the mode that the last left.
    const mode = (await page.locator('html').getAttribute('data-theme'))!;
    const otherMode = mode === 'dark' ? 'light' : 'dark';
    note(await findViolations(scope));
    note(await scope.evaluate(findMisfits));
    await this.screenshot(`${name}-en-${mode}`);
    for (const language of ['zh', 'ja', 'ko']) {
      await showAs(page, language, mode);
      note((await this.english()).map((text) => `English: ${text}`));
      note(await scope.evaluate(findMisfits));
      await this.screenshot(`${name}-${language}`);
    }
    await showAs(page, 'en', otherMode);
    note(await findViolations(scope, COLORS_ONLY));
    await this.screenshot(`${name}-en-${otherMode}`);

    const { moved, mostDrawn } = await page.evaluate(takeMotion);
    note(moved.map((what) => `moves: ${what}`));
    if (mostDrawn > MAX_DRAWS) note([`a canvas of ${name} plays by itself`]);
    if (!stop.skipsTab) note(await this.walk(scope));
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
      if (names.indexOf(name) < at) continue;
      await tabs.nth(at).press('Enter');
      await this.settle();
      const here = `${path}-${name}`;
      const { isPanel, hasTabs, kinds } = await parent.evaluate(describePanel);
      // Keyboards share most panes: one with the same kinds of control is the same stop.
      if (hasTabs) await this.tabs(here, panel);
      else if (!this.visited.has(here + kinds)) {
        this.visited.add(here + kinds);
        await this.stop(here, { scope: at === 0 || !isPanel ? parent : panel });
      }
    }
    await tabs.nth(Math.max(first, 0)).press('Enter');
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

  /** With KEYWRIGHT_SCREENSHOTS set to a folder. The dark one is also saved in a larger window. */
  private async screenshot(name: string) {
    const folder = process.env.KEYWRIGHT_SCREENSHOTS;
    if (!folder) return;
    const { page } = this;
    const path = `${folder}/${name.replace(/\W+/g, '-')}`;
    await page.screenshot({ path: `${path}.png` });
    if (!name.endsWith('dark')) return;
    const size = page.viewportSize()!;
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.screenshot({ path: `${path}-large.png` });
    await page.setViewportSize(size);
  }
}

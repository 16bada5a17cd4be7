import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ServeOptions } from '../../../daemon/server/daemon';
import type { VirtualKeyboard } from '../../../protocol/virtual/keyboard';
import { COLORS_ONLY, findViolations } from './axe';
import type { Rig } from './rig';
import { showAs } from './show-as';

export type Connection = 'daemon' | 'webhid';

export interface OpenOptions {
  path?: string;
  language?: string;
  serve?: Partial<ServeOptions>;
}

/** Keywright in one page, as a user drives it. */
export class App {
  private language = 'en';

  constructor(
    readonly page: Page,
    readonly rig: Rig,
    readonly connection: Connection,
    /** The test has run through the daemon in Chromium too, where axe has seen its screens. */
    private readonly isRepeat = false,
  ) {}

  /** Plugs the keyboards in, starts the server for this connection and opens the page. */
  async open(keyboards: VirtualKeyboard | VirtualKeyboard[] = [], options: OpenOptions = {}) {
    for (const keyboard of [keyboards].flat()) {
      this.rig.publish(keyboard);
      this.rig.plug(keyboard);
    }
    await this.rig.start({ devices: this.connection === 'daemon', ...options.serve });
    await this.visit(options);
  }

  async visit({ path = '/', language }: OpenOptions = {}) {
    const url = new URL(path, this.rig.url);
    // A hosted page would otherwise look for a daemon that is not this test's.
    if (this.connection === 'webhid') url.searchParams.set('daemon', 'off');
    if (language) url.searchParams.set('lng', language);
    this.language = language ?? 'en';
    await this.page.goto(url.href);
    await this.expectConnection(this.connection);
  }

  /** A text in the page's language: `t('keymap:layerNumber', { layer: 1 })`. */
  t(key: string, params: Record<string, unknown> = {}): string {
    const [namespace, path] = key.split(':') as [string, string];
    const file = resolve(import.meta.dirname, `../../../public/locales/${this.language}`);
    const texts = JSON.parse(readFileSync(`${file}/${namespace}.json`, 'utf8'));
    const text: string = path.split('.').reduce((node, step) => node[step], texts);
    return text.replace(/\{\{(\w+)\}\}/g, (_, name) => String(params[name]));
  }

  expectConnection(kind: string) {
    const shown = this.page.getByRole('status', { name: this.t('shell:connectionLabel') });
    return expect(shown).toHaveText(this.t(`shell:connection.${kind}`));
  }

  /** A key of the picture, by `row,col`. */
  key(position: string) {
    return this.page.locator(`[data-key="${position}"]`);
  }

  /** A pane of the left menu, or a submenu of the open pane. */
  tab(name: string) {
    return this.page.getByRole('tab', { name, exact: true });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  layer(layer: number) {
    return this.page.getByRole('radio', { name: this.t('keymap:layerNumber', { layer }) });
  }

  /** A button of the palette, by its code. */
  keycode(code: string) {
    return this.page.getByRole('toolbar').getByRole('button', { name: `(${code})` });
  }

  /** Presses Tab until the element has the focus; fails if the keyboard cannot reach it. */
  async tabTo(target: ReturnType<Page['locator']>, key: 'Tab' | 'Shift+Tab' = 'Tab') {
    await expect(target).toBeVisible();
    // Finding an element by its role is slow, so it is found again only if it has been replaced.
    let element = (await target.elementHandle())!;
    for (let presses = 0; presses < 80; presses++) {
      const { hasFocus, isConnected } = await element.evaluate((each) => ({
        hasFocus: each === document.activeElement,
        isConnected: each.isConnected,
      }));
      if (hasFocus) return;
      if (isConnected) await this.page.keyboard.press(key);
      else element = (await target.elementHandle())!;
    }
    throw new Error(`${key} does not reach ${target}`);
  }

  /** Runs axe in light and dark. It is for states that the tour of `access.spec.ts` does not reach. */
  async expectAccessible() {
    if (this.isRepeat) return;
    const { page } = this;
    const root = page.locator('html');
    const found = await findViolations(root);
    const { lang, mode } = await root.evaluate((html: HTMLElement) => ({
      lang: html.lang,
      mode: html.dataset.theme!,
    }));
    await showAs(page, lang, mode === 'dark' ? 'light' : 'dark');
    found.push(...(await findViolations(root, COLORS_ONLY)));
    await showAs(page, lang, mode);
    expect(found).toEqual([]);
  }

  /** With KEYWRIGHT_SCREENSHOTS set to a folder, saves the screen there, dark and light. */
  async screenshot(name: string) {
    const folder = process.env.KEYWRIGHT_SCREENSHOTS;
    if (!folder) return;
    // Firefox starts in the light mode, whatever the test asks for.
    const isLight = (await this.page.locator('html').getAttribute('data-theme')) === 'light';
    const modes = isLight ? ['light', 'dark'] : ['dark', 'light'];
    for (const [mode, next] of [modes, modes.toReversed()]) {
      await expect(this.page.locator('html')).toHaveAttribute('data-theme', mode!);
      await this.page.screenshot({ path: `${folder}/${name}-${mode}.png`, animations: 'disabled' });
      const toggle = this.page.locator(`[aria-label="${this.t(`shell:switchTo.${next}`)}"]`);
      await toggle.dispatchEvent('click');
    }
  }

  /** As `screenshot`, and again in the smallest window that the page is made for. */
  async screenshotBothSizes(name: string) {
    if (!process.env.KEYWRIGHT_SCREENSHOTS) return;
    const size = this.page.viewportSize()!;
    await this.screenshot(name);
    await this.page.setViewportSize({ width: 720, height: 600 });
    await this.screenshot(`${name}-small`);
    await this.page.setViewportSize(size);
  }
}

import AxeBuilder from '@axe-core/playwright';
import type { Locator } from '@playwright/test';

type Violations = Awaited<ReturnType<AxeBuilder['analyze']>>['violations'];
type WithAxe = { axe?: { run(scope: Node, options: object): Promise<{ violations: Violations }> } };

/** Only colours differ between light and dark, so only these rules run in both. */
export const COLORS_ONLY = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** What axe finds wrong within `scope`, one line for each element. */
export async function findViolations(scope: Locator, options: object = {}) {
  const page = scope.page();
  // The builder sends the whole of axe for each run, so it is used only to bring it into a page.
  if (await page.evaluate(() => !(window as WithAxe).axe)) {
    await new AxeBuilder({ page }).setLegacyMode().withRules('html-has-lang').analyze();
  }
  return scope.evaluate(async (element, options) => {
    const only = { ...options, resultTypes: ['violations'], selectors: false };
    const part = element === document.documentElement ? document : element;
    const { violations } = await (window as WithAxe).axe!.run(part, only);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);
}

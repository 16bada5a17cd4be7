import type { Page } from '@playwright/test';

/** Sets both as another tab would, which also works under a dialog and in the kiosk. */
export function showAs(page: Page, language: string, themeMode: string) {
  return page.evaluate(
    async (wanted) => {
      const key = 'via-app-store';
      const { settings } = JSON.parse(localStorage[key] ?? '{}');
      localStorage[key] = JSON.stringify({ settings: { ...settings, ...wanted } });
      dispatchEvent(new StorageEvent('storage', { key }));
      const { documentElement: html } = document;
      do await new Promise((done) => setTimeout(done));
      while (html.lang !== wanted.language || html.dataset.theme !== wanted.themeMode);
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    },
    { language, themeMode },
  );
}

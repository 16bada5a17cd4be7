import i18next, { type i18n } from 'i18next';
import { I18N_OPTIONS, type Translations, translationsPath } from './languages';

async function load(language: string): Promise<void> {
  if (i18next.hasResourceBundle(language, 'common')) return;
  const response = await fetch(translationsPath(language));
  if (!response.ok) throw new Error(`${translationsPath(language)}: HTTP ${response.status}`);
  for (const [namespace, texts] of Object.entries((await response.json()) as Translations)) {
    i18next.addResourceBundle(language, namespace, texts);
  }
}

const RETRY_MS = 1000;

/** The page cannot start without its texts, so this waits for a server that has gone away. */
export async function startTranslator(lng: string, log: (fault: unknown) => void): Promise<i18n> {
  await i18next.init({ ...I18N_OPTIONS, lng, resources: {} });
  for (let failures = 0; ; failures++) {
    try {
      await load(lng);
      return i18next;
    } catch (error) {
      if (failures === 0) log(error);
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

let wanted: string | undefined;

export async function switchLanguage(language: string): Promise<void> {
  wanted = language;
  await load(language);
  // A change renders every text again, even if the language stays the same.
  if (wanted === language && i18next.language !== language) await i18next.changeLanguage(language);
}

import { createCookie } from '@remix-run/node';
import { createInstance, type i18n } from 'i18next';
import { RemixI18Next } from 'remix-i18next/server';
import {
  FALLBACK_LANGUAGE,
  I18N_OPTIONS,
  isLanguage,
  type Language,
  LANGUAGE_COOKIE,
  LANGUAGES,
  type Translations,
} from './languages';

// Each language is a chunk of its own, which the server loads when it is first asked for.
const files = import.meta.glob<string>('../../public/locales/*/*.json', {
  query: '?raw',
  import: 'default',
});

const detector = new RemixI18Next({
  detection: {
    supportedLanguages: Object.keys(LANGUAGES),
    fallbackLanguage: FALLBACK_LANGUAGE,
    cookie: createCookie(LANGUAGE_COOKIE),
  },
});

const loaded: Partial<Record<Language, Promise<Translations>>> = {};

export const translationsOf = (language: Language): Promise<Translations> =>
  (loaded[language] ??= loadFiles(language));

async function loadFiles(language: Language): Promise<Translations> {
  const translations: Translations = {};
  for (const [path, load] of Object.entries(files)) {
    const [, folder, namespace] = /([^/]+)\/([^/]+)\.json$/.exec(path) ?? [];
    if (folder === language && namespace) translations[namespace] = JSON.parse(await load());
  }
  return translations;
}

/** From `?lng=`, the cookie or the browser's preferences, in that order. */
export async function languageOf(request: Request): Promise<Language> {
  const [language = ''] = (await detector.getLocale(request)).split('-');
  return isLanguage(language) ? language : FALLBACK_LANGUAGE;
}

export async function translatorFor(request: Request): Promise<i18n> {
  const lng = await languageOf(request);
  const instance = createInstance();
  await instance.init({ ...I18N_OPTIONS, lng, resources: { [lng]: await translationsOf(lng) } });
  return instance;
}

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

// The files are bundled as text, so that the server parses only the languages that are asked for.
const files = import.meta.glob<string>('../../public/locales/*/*.json', {
  eager: true,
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

const parsed: Partial<Record<Language, Translations>> = {};

export const translationsOf = (language: Language): Translations =>
  (parsed[language] ??= parseFiles(language));

function parseFiles(language: Language): Translations {
  const translations: Translations = {};
  for (const [path, content] of Object.entries(files)) {
    const [, folder, namespace] = /([^/]+)\/([^/]+)\.json$/.exec(path) ?? [];
    if (folder === language && namespace) translations[namespace] = JSON.parse(content);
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
  await instance.init({ ...I18N_OPTIONS, lng, resources: { [lng]: translationsOf(lng) } });
  return instance;
}

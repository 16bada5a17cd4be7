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

/** Each language is one module, since every `import()` delays the first page. */
async function loadFiles(language: Language): Promise<Translations> {
  const files: { default: Record<string, string> } = await import(`./files/${language}.server.ts`);
  return Object.fromEntries(
    Object.entries(files.default).map(([path, text]) => [
      path.replace(/^.*\/|\.json$/g, ''),
      JSON.parse(text),
    ]),
  );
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

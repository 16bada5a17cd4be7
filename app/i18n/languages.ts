import type { InitOptions } from 'i18next';

/** Each language is named in that language. */
export const LANGUAGES = { en: 'English', zh: '中文', ja: '日本語', ko: '한국어' } as const;
export type Language = keyof typeof LANGUAGES;

export const FALLBACK_LANGUAGE: Language = 'en';
export const LANGUAGE_COOKIE = 'keywright-language';

export const isLanguage = (name: string): name is Language => Object.hasOwn(LANGUAGES, name);

/** All the locale files of one language, by namespace. */
export type Translations = Record<string, object>;

export const translationsPath = (language: string): string => `/locales/${language}.json`;

export const I18N_OPTIONS: InitOptions = {
  supportedLngs: Object.keys(LANGUAGES),
  fallbackLng: FALLBACK_LANGUAGE,
  defaultNS: 'common',
  // React escapes what it renders.
  interpolation: { escapeValue: false },
  react: { useSuspense: false },
};

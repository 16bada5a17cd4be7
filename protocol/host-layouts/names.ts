/**
 * Each layout's language tag, if it has one, and what tells it from others of that language.
 * A word in lower case is a locale key; the rest are names, and the same in every language.
 */
export const HOST_LAYOUT_NAMES: Readonly<Record<string, string>> = {
  us: 'en-US',
  belgian: 'fr-BE',
  bepo: 'fr BÉPO',
  brazilian_abnt2: 'pt-BR ABNT2',
  canadian_french: 'fr-CA',
  canadian_multilingual: 'fr-CA multilingual',
  colemak: '- Colemak',
  croatian: 'hr',
  czech: 'cs',
  czech_mac_ansi: 'cs Mac ANSI',
  czech_mac_iso: 'cs Mac ISO',
  danish: 'da',
  dvorak: '- Dvorak',
  dvorak_fr: 'fr Dvorak',
  dvorak_programmer: '- Dvorak programmer',
  estonian: 'et',
  eurkey: '- EurKEY',
  farsi: 'fa',
  finnish: 'fi',
  french: 'fr',
  french_afnor: 'fr AFNOR',
  french_mac_iso: 'fr Mac ISO',
  german: 'de',
  german_mac_iso: 'de Mac ISO',
  greek: 'el',
  hebrew: 'he',
  hungarian: 'hu',
  icelandic: 'is',
  irish: 'ga',
  italian: 'it',
  italian_mac_ansi: 'it Mac ANSI',
  italian_mac_iso: 'it Mac ISO',
  japanese: 'ja',
  korean: 'ko',
  latvian: 'lv',
  lithuanian_azerty: 'lt ĄŽERTY',
  lithuanian_qwerty: 'lt QWERTY',
  norman: '- Norman',
  norwegian: 'no',
  polish: 'pl',
  portuguese: 'pt',
  portuguese_mac_iso: 'pt Mac ISO',
  romanian: 'ro',
  russian: 'ru',
  russian_typewriter: 'ru typewriter',
  serbian: 'sr-Cyrl',
  serbian_latin: 'sr-Latn',
  slovak: 'sk',
  slovenian: 'sl',
  spanish: 'es',
  spanish_dvorak: 'es Dvorak',
  spanish_latin_america: 'es-419',
  swedish: 'sv',
  swedish_mac_ansi: 'sv Mac ANSI',
  swedish_mac_iso: 'sv Mac ISO',
  swedish_pro_mac_ansi: 'sv Pro Mac ANSI',
  swedish_pro_mac_iso: 'sv Pro Mac ISO',
  swiss_de: 'de-CH',
  swiss_fr: 'fr-CH',
  turkish_f: 'tr F',
  turkish_q: 'tr Q',
  uk: 'en-GB',
  ukrainian: 'uk',
  us_extended: 'en-US extended',
  us_international: 'en-US international',
  us_international_linux: 'en-US international Linux',
  workman: '- Workman',
  workman_zxcvm: '- Workman ZXCVM',
};

/** Every layout with its name in `language`: US first, then in that language's order. */
export function nameHostLayouts(
  language: string,
  translate: (word: string) => string,
): { id: string; name: string }[] {
  const languages = new Intl.DisplayNames(language, {
    type: 'language',
    languageDisplay: 'standard',
  });
  return Object.entries(HOST_LAYOUT_NAMES)
    .map(([id, entry]) => {
      const [tag = '-', ...words] = entry.split(' ');
      const variant = words.map((word) => (/^[a-z]/.test(word) ? translate(word) : word)).join(' ');
      return { id, name: [tag !== '-' && languages.of(tag), variant].filter(Boolean).join(' · ') };
    })
    .sort(
      (a, b) =>
        Number(b.id === 'us') - Number(a.id === 'us') || a.name.localeCompare(b.name, language),
    );
}

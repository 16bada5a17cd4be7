import { useEffect } from 'react';
import { switchLanguage } from '../i18n/translator';
import { useSettings } from '../settings/store';
import { attempt } from '../ui/toasts';

/** Keeps the page in the language of the settings. */
export function ChosenLanguage(): null {
  const language = useSettings((settings) => settings.language);
  useEffect(() => {
    if (language) void attempt(() => switchLanguage(language));
  }, [language]);
  return null;
}

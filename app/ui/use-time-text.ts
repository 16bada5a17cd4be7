import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

/** Writes an ISO time as a date with its minute, in the user's language and time zone. */
export function useTimeText(): (time: string) => string {
  const { language } = useTranslation().i18n;
  return useMemo(() => {
    const format = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
    return (time) => format.format(new Date(time));
  }, [language]);
}

import type { TFunction } from 'i18next';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

const WORD = /(1-)?[A-Za-z]+/g;

/**
 * A keycode's legend, as a whole or else word by word. What keycaps print in every country, such as
 * Shift or Print Screen, is in no language's list and so stays.
 */
export function translateLegend(t: TFunction, label: string): string {
  if (!/[A-Z][a-z]/.test(label)) return label;
  const find = (key: string): string => t(key, { ns: 'legends', defaultValue: '' });
  return find(label) || label.replace(WORD, (word) => find(word) || word);
}

/** `translateLegend` with a cache, since the key tester renders every legend at each press. */
export function useLegendTranslator(): (label: string) => string {
  const { t } = useTranslation();
  return useMemo(() => {
    const known = new Map<string, string>();
    return (label) => {
      const text = known.get(label) ?? translateLegend(t, label);
      known.set(label, text);
      return text;
    };
  }, [t]);
}

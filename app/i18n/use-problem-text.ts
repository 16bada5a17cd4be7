import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem } from '../../protocol/problem';

/** A problem in the user's language. Its English text travels with it. */
export function useProblemText(): (problem: Problem) => string {
  const { t, i18n } = useTranslation();
  return useCallback(
    ({ area, code, params, message }) => {
      const key = `${area}:problems.${code}`;
      return i18n.exists(key) ? t(key, { replace: params }) : message;
    },
    [t, i18n],
  );
}

import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem } from '../../protocol/problem';

/** A problem in the user's language. Its English text travels with it. */
export function useProblemText(): (problem: Problem) => string {
  const { t, i18n } = useTranslation();
  return useCallback(
    function textOf({ area, code, params, message, cause }: Problem): string {
      const key = `${area}:problems.${code}`;
      if (!i18n.exists(key)) return message;
      return t(key, { replace: params }) + (cause ? ` ${textOf(cause)}` : '');
    },
    [t, i18n],
  );
}

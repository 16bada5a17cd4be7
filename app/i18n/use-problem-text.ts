import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem } from '../../protocol/problem';
import { translatePath } from './labels';

/** A problem in the user's language. Its English text travels with it. */
export function useProblemText(): (problem: Problem) => string {
  const { t, i18n } = useTranslation();
  return useCallback(
    function textOf({ area, code, params, message, cause }: Problem): string {
      const key = `${area}:problems.${code}`;
      if (!i18n.exists(key)) return message;
      // `labels` lists a definition's controls, which are named here as they are in their panes.
      const labels = String(params?.labels ?? '').replace(/[^, ][^,]*/g, (path) =>
        translatePath(t, path),
      );
      return t(key, { replace: { ...params, labels } }) + (cause ? ` ${textOf(cause)}` : '');
    },
    [t, i18n],
  );
}

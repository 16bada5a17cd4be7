import { useMemo } from 'react';
import { phrases } from '../../protocol/layout/words/problems';
import type { Wording } from '../../protocol/layout/words/wording';
import { useProblemText } from '../i18n/use-problem-text';
import type { Keycodes } from './use-keycodes';

/** For sentences about a keyboard's keys, in the user's language and the computer's layout. */
export function useWording({ context }: Keycodes): Wording {
  const problemText = useProblemText();
  return useMemo(
    () => ({
      say: (phrase, params) => problemText(phrases.problem(phrase, params)),
      context,
      layerCount: context.layerCount,
    }),
    [problemText, context],
  );
}

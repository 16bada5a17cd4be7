import { useMemo } from 'react';
import type { PaletteContext } from '../../protocol/keycodes';
import { phrases } from '../../protocol/layout/words/problems';
import type { Wording } from '../../protocol/layout/words/wording';
import type { Problem } from '../../protocol/problem';
import { useProblemText } from '../i18n/use-problem-text';
import type { Keycodes } from './use-keycodes';

export const wordingOf = (
  context: PaletteContext,
  problemText: (problem: Problem) => string,
): Wording => ({
  say: (phrase, params) => problemText(phrases.problem(phrase, params)),
  context,
  layerCount: context.layerCount,
});

/** For sentences about a keyboard's keys, in the user's language and the computer's layout. */
export function useWording({ context }: Keycodes): Wording {
  const problemText = useProblemText();
  return useMemo(() => wordingOf(context, problemText), [problemText, context]);
}

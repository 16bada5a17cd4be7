import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { needsForce } from '../../../protocol/features/backups/needs-force';
import type { Problem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import { Question } from '../../ui/Question';

/**
 * Makes a handler for a command's failure. If the command needs `force`, the handler asks the user,
 * and calls `force` on a yes. It throws any other failure again.
 */
type AskFirst = (force: () => unknown) => (error: unknown) => undefined;

/** The question before a command destroys something of which history has no copy. */
export function useRiskQuestion(): [AskFirst, ReactNode] {
  const { t } = useTranslation('saving');
  const problemText = useProblemText();
  const [asked, setAsked] = useState<{ risk: Problem; force: () => unknown }>();
  const askFirst: AskFirst = (force) => (error) => {
    if (!needsForce(error)) throw error;
    setAsked({ risk: error.problem, force });
  };
  const question = asked && (
    <Question
      text={t('risk.question')}
      detail={problemText(asked.risk)}
      action={t('risk.goOn')}
      onConfirm={() => void asked.force()}
      onClose={() => setAsked(undefined)}
    />
  );
  return [askFirst, question];
}

import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { QmkChoice } from '../../../protocol/features/qmk-files';
import { hasCode, type Problem } from '../../../protocol/problem';

const QmkQuestion = lazy(() => import('./QmkQuestion'));

const QUESTIONS = ['qmk-name-keyboard', 'qmk-choose-keyboard', 'qmk-choose-layout'];

/**
 * Makes a handler for the failure of a save. If the user must choose among QMK's keyboards or
 * layouts, the handler asks, and calls `again` with the answer. It throws any other failure again.
 */
type AskForChoice = (again: (choice: QmkChoice) => unknown) => (error: unknown) => undefined;

export function useQmkQuestion(): [AskForChoice, ReactNode] {
  const [asked, setAsked] = useState<{ problem: Problem; again: (choice: QmkChoice) => unknown }>();
  const ask: AskForChoice = (again) => (error) => {
    if (!hasCode(error, ...QUESTIONS)) throw error;
    setAsked({ problem: error.problem, again });
  };
  const question = asked && (
    <Suspense>
      <QmkQuestion
        problem={asked.problem}
        onChoose={asked.again}
        onClose={() => setAsked(undefined)}
      />
    </Suspense>
  );
  return [ask, question];
}

import Alert, { type AlertProps } from '@mui/material/Alert';
import type { ReactNode } from 'react';
import type { Problem } from '../../protocol/problem';
import { useProblemText } from '../i18n/use-problem-text';

export function ProblemAlert({ problem, ...props }: AlertProps & { problem: Problem }): ReactNode {
  const problemText = useProblemText();
  return (
    <Alert severity={problem.code === 'unlock-declined' ? 'info' : 'error'} {...props}>
      {problemText(problem)}
    </Alert>
  );
}

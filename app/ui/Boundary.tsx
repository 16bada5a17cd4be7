import CircularProgress from '@mui/material/CircularProgress';
import { Component, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { type Problem, toProblem } from '../../protocol/problem';
import { logFault } from './page-faults';
import { ProblemAlert } from './ProblemAlert';

export function Waiting(): ReactNode {
  const { t } = useTranslation();
  return <CircularProgress aria-label={t('loading')} size={28} sx={{ margin: 'auto' }} />;
}

interface BoundaryProps {
  readonly children: ReactNode;
  /** Shown while the content's code loads; a spinner by default. */
  readonly fallback?: ReactNode;
}

/**
 * Wraps a part that loads on demand. If the part fails, the error is shown in its place and the
 * rest of the page goes on.
 */
export class Boundary extends Component<BoundaryProps, { problem?: Problem }> {
  override state: { problem?: Problem } = {};

  static getDerivedStateFromError(error: unknown): { problem: Problem } {
    return { problem: toProblem(error) };
  }

  override componentDidCatch(error: unknown): void {
    logFault(error);
  }

  override render(): ReactNode {
    const { children, fallback = <Waiting /> } = this.props;
    if (this.state.problem) return <ProblemAlert problem={this.state.problem} sx={{ m: 2 }} />;
    return <Suspense fallback={fallback}>{children}</Suspense>;
  }
}

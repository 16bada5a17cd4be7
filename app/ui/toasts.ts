import { create } from 'zustand';
import { hasCode, KeywrightError, type Problem, toProblem } from '../../protocol/problem';
import { logFault } from './page-faults';

export type Toast =
  | { readonly severity: 'error'; readonly problem: Problem }
  | {
      readonly severity: 'success' | 'info' | 'warning';
      readonly text: string;
      /** A button beside the text, such as Undo. It closes the toast. */
      readonly action?: { readonly label: string; act(): void };
    };

export const useToast = create<{ toast?: Toast; serial: number }>(() => ({ serial: 0 }));

export function showToast(toast: Toast): void {
  useToast.setState(({ serial }) => ({ toast, serial: serial + 1 }));
}

/** A note goes away by itself, whereas an error or a warning stays until it is closed. */
export const isNote = ({ severity }: Toast): boolean =>
  severity === 'info' || severity === 'success';

/** Closes the toast that is shown. With `isMeant`, a toast about something else stays. */
export function closeToast(isMeant: (shown: Toast) => boolean = () => true): void {
  const { toast } = useToast.getState();
  if (toast && isMeant(toast)) useToast.setState({ toast: undefined });
}

export function showError(error: unknown): void {
  // The user has just said no, and needs no telling.
  if (hasCode(error, 'unlock-declined')) return;
  // A KeywrightError is an expected refusal, so it is only shown. Any other error is a bug, and is
  // logged too.
  if (!(error instanceof KeywrightError)) logFault(error);
  showToast({ severity: 'error', problem: toProblem(error) });
}

/** The page already says that the daemon is gone. */
export function showUnlessDisconnected(error: unknown): void {
  if (!hasCode(error, 'disconnected')) showError(error);
}

/** Runs an action and shows its failure. Resolves to whether it worked. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}

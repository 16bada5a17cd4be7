import { create } from 'zustand';
import { type Problem, toProblem } from '../../protocol/problem';

export type Toast =
  | { readonly severity: 'error'; readonly problem: Problem }
  | { readonly severity: 'success' | 'info' | 'warning'; readonly text: string };

export const useToast = create<{ toast?: Toast; serial: number }>(() => ({ serial: 0 }));

export function showToast(toast: Toast | undefined): void {
  useToast.setState(({ serial }) => ({ toast, serial: serial + 1 }));
}

export function showError(error: unknown): void {
  showToast({ severity: 'error', problem: toProblem(error) });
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

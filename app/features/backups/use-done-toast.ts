import type { Problem } from '../../../protocol/problem';
import { useProblemText } from '../../i18n/use-problem-text';
import { showToast } from '../../ui/toasts';

/** Leaves out the notes that the user has already seen in the preview. */
export const unseenNotes = (
  notes: readonly Problem[],
  previewed: readonly Problem[] = [],
): Problem[] => notes.filter(({ message }) => !previewed.some((seen) => seen.message === message));

/** Says that a task is done. With notes the toast is a warning, so it stays until it is closed. */
export function useDoneToast(): (text: string, notes: readonly Problem[]) => void {
  const problemText = useProblemText();
  return (text, notes) =>
    showToast({
      severity: notes.length > 0 ? 'warning' : 'success',
      text: [text, ...notes.map(problemText)].join(' '),
    });
}

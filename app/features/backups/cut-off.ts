import { backupProblems } from '../../../protocol/features/backups/problems';
import { hasCode } from '../../../protocol/problem';
import { showError } from '../../ui/toasts';

/**
 * Reports a load that lost the daemon in a toast, because the pane that started it is unmounted
 * then.
 */
export async function warnIfCutOff<Result>(load: Promise<Result>): Promise<Result> {
  try {
    return await load;
  } catch (error) {
    if (hasCode(error, 'disconnected')) showError(backupProblems.error('load-lost-daemon'));
    throw error;
  }
}

import { hasCode, type KeywrightError } from '../../problem';

/** Whether a command was refused, with nothing written, until it is sent again with `force`. */
export const needsForce = (error: unknown): error is KeywrightError =>
  hasCode(
    error,
    'macros-not-stored',
    'private-macros-at-risk',
    'unread-macros-at-risk',
    'snapshot-failed',
  );

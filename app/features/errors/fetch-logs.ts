import { messageOf } from '../../../protocol/problem';
import { call } from '../../connection/store';

/** Answers the window message `{ command: 'fetchLogs' }`, to this origin alone. */
export function answerFetchLogs(): void {
  window.addEventListener('message', ({ data, origin, source }: MessageEvent<unknown>) => {
    const command = (data as { command?: unknown } | null | undefined)?.command;
    if (command !== 'fetchLogs' || origin !== location.origin) return;
    const answer = (fields: object): void =>
      source?.postMessage({ command: 'logs', ...fields }, { targetOrigin: origin });
    call('errors.commandLog', {}).then(
      (payload) => answer({ payload }),
      (error: unknown) => answer({ error: messageOf(error) }),
    );
  });
}

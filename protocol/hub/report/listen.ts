import type { Unsubscribe } from '../../link/adapter';

/** A keyboard's open port without the link, which would repeat requests and hide what is odd. */
export interface BarePort {
  write(report: Uint8Array): Promise<void>;
  listen(listener: (report: Uint8Array) => void): Unsubscribe;
  /** Aborts when the keyboard is gone. */
  readonly ended: AbortSignal;
}

export interface Heard {
  readonly reports: readonly Uint8Array[];
  /** Absent where no answer came in time. */
  readonly answerMs?: number;
}

interface Listening {
  readonly isAnswer: (report: Uint8Array) => boolean;
  readonly deadlineMs: number;
  /** How long it goes on after the answer, to hear a second one. */
  readonly graceMs: number;
}

/** Sends `request` once, if there is one, and collects all that comes back. */
export function sendAndListen(
  port: BarePort,
  request: Uint8Array | undefined,
  { isAnswer, deadlineMs, graceMs }: Listening,
): Promise<Heard> {
  return new Promise((resolve) => {
    if (port.ended.aborted) return resolve({ reports: [] });
    const startedMs = performance.now();
    const reports: Uint8Array[] = [];
    let answerMs: number | undefined;
    let timer = setTimeout(finish, deadlineMs);
    const stopListening = port.listen((report) => {
      reports.push(report);
      if (answerMs !== undefined || !isAnswer(report)) return;
      answerMs = performance.now() - startedMs;
      clearTimeout(timer);
      timer = setTimeout(finish, graceMs + answerMs);
    });
    port.ended.addEventListener('abort', finish);
    if (request) void port.write(request);

    function finish(): void {
      clearTimeout(timer);
      stopListening();
      port.ended.removeEventListener('abort', finish);
      resolve({ reports, answerMs });
    }
  });
}

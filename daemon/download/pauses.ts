import type { KeywrightError } from '../../protocol/problem';
import { downloadProblems } from './problems';

/** A host cannot shut itself off for longer than this with one header. */
const MAX_PAUSE_MS = 60 * 60_000;

const pauses = new Map<string, { readonly status: number; readonly until: number }>();

/** Notes a `Retry-After` header, which holds a number of seconds or a date. */
export function notePause(url: URL, status: number, retryAfter: string | null): void {
  if (retryAfter === null) return;
  const pauseMs = /^\d+(\.\d+)?$/.test(retryAfter)
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter) - Date.now();
  if (!(pauseMs > 0)) return;
  const until = Date.now() + Math.min(pauseMs, MAX_PAUSE_MS);
  if (until > (pauses.get(url.origin)?.until ?? 0)) pauses.set(url.origin, { status, until });
}

/** The error for asking this host now, if it has asked for a pause that is not over. */
export function pauseError(url: URL): KeywrightError | undefined {
  const pause = pauses.get(url.origin);
  if (!pause || pause.until <= Date.now()) return undefined;
  const seconds = Math.ceil((pause.until - Date.now()) / 1000);
  return downloadProblems.error('download-busy', { url: url.href, status: pause.status, seconds });
}

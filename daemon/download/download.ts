import { fetch } from 'undici';
import { MAX_FILE_BYTES } from '../../protocol/formats/text';
import { hasCode, KeywrightError, messageOf } from '../../protocol/problem';
import { errorCode } from '../files';
import { readCapped } from '../read-capped';
import { takeConnection } from './connections';
import { notePause, pauseError } from './pauses';
import { downloadProblems } from './problems';
import { type Proxy, proxyFor } from './proxy';

const SILENCE_MS = 20_000;
/** A link that is slower than this for the largest allowed file counts as dead. */
const MIN_BYTES_PER_SECOND = 4000;
const MAX_REDIRECTS = 10;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const MISSING_STATUSES = [404, 410];

export interface DownloadOptions {
  /** By default, the limit of a definition file. */
  readonly maxBytes?: number;
  /** How long the host may send nothing. A slow download goes on for as long as bytes arrive. */
  readonly silenceMs?: number;
  readonly signal?: AbortSignal;
}

/**
 * Fetches a file, through the environment's proxy. All that the daemon downloads comes through
 * here. It rejects with one of `downloadProblems`, or with the reason of `signal`.
 */
export async function download(address: string, options: DownloadOptions = {}): Promise<Buffer> {
  let url = new URL(address);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const answer = await request(url, options);
    if (!(answer instanceof URL)) return answer;
    // One step over plain HTTP would let the network choose the file.
    if (answer.protocol !== 'https:' && answer.protocol !== url.protocol) {
      throw downloadProblems.error('download-not-https', { url: answer.href });
    }
    url = answer;
  }
  throw downloadProblems.error('download-redirects', { url: address });
}

/** Like `download`, but undefined when the host says that it has no such file. */
export function downloadIfThere(
  address: string,
  options?: DownloadOptions,
): Promise<Buffer | undefined> {
  return download(address, options).catch((error: unknown) => {
    if (!hasCode(error, 'download-status')) throw error;
    if (!MISSING_STATUSES.includes(Number(error.problem.params.status))) throw error;
    return undefined;
  });
}

/** The file, or the address that the host redirects to. */
async function request(
  url: URL,
  { maxBytes = MAX_FILE_BYTES, silenceMs = SILENCE_MS, signal: stop }: DownloadOptions,
): Promise<Buffer | URL> {
  const paused = pauseError(url);
  if (paused) throw paused;
  const proxy = proxyFor(url);
  const connection = takeConnection(proxy);
  const deadlines = startDeadlines(url.href, silenceMs, maxBytes);
  const signal = stop ? AbortSignal.any([stop, deadlines.signal]) : deadlines.signal;
  try {
    const { dispatcher } = connection;
    const { status, headers, body } = await fetch(url, { dispatcher, signal, redirect: 'manual' });
    deadlines.heard();
    if (status === 200 && body) {
      const bytes = await readCapped(eachNoted(body, deadlines.heard), maxBytes);
      if (bytes.length > maxBytes) {
        const limitMb = maxBytes / 2 ** 20;
        throw downloadProblems.error('download-too-large', { url: url.href, limitMb });
      }
      connection.release();
      return bytes;
    }
    const location = REDIRECT_STATUSES.includes(status) && headers.get('location');
    if (location) {
      connection.destroy();
      return new URL(location, url);
    }
    if (status === 429 || status >= 500) notePause(url, status, headers.get('retry-after'));
    throw pauseError(url) ?? downloadProblems.error('download-status', { url: url.href, status });
  } catch (error) {
    connection.destroy();
    if (signal.aborted) throw signal.reason;
    throw error instanceof KeywrightError ? error : unreachable(url.href, proxy, error);
  } finally {
    deadlines.clear();
  }
}

interface Deadlines {
  readonly signal: AbortSignal;
  readonly heard: () => void;
  clear(): void;
}

function startDeadlines(url: string, silenceMs: number, maxBytes: number): Deadlines {
  const over = new AbortController();
  const seconds = silenceMs / 1000;
  const minutes = Math.ceil(maxBytes / MIN_BYTES_PER_SECOND / 60);
  const silence = setTimeout(
    () => over.abort(downloadProblems.error('download-timeout', { url, seconds })),
    silenceMs,
  );
  const whole = setTimeout(
    () => over.abort(downloadProblems.error('download-too-slow', { url, minutes })),
    minutes * 60_000,
  );
  return {
    signal: over.signal,
    heard: () => void silence.refresh(),
    clear: () => [silence, whole].forEach(clearTimeout),
  };
}

async function* eachNoted<T>(items: AsyncIterable<T>, note: () => void): AsyncGenerator<T> {
  for await (const item of items) {
    note();
    yield item;
  }
}

function unreachable(url: string, proxy: Proxy | undefined, error: unknown): KeywrightError {
  // `fetch` says only "fetch failed". The reason is in its innermost cause.
  let reason = error;
  while (reason instanceof Error && reason.cause) reason = reason.cause;
  const detail = messageOf(reason) || (errorCode(reason) ?? messageOf(error));
  if (!proxy) return downloadProblems.error('download-unreachable', { url, detail }, error);
  const params = { url, detail, proxy: proxy.url.host, variable: proxy.variable };
  return downloadProblems.error('download-proxy-failed', params, error);
}

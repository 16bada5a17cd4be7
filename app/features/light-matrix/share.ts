import { lightProblems } from './problems';

const TIMEOUT_MS = 60_000;
const MAX_DETAIL_LENGTH = 200;

function errorIn(answer: string): unknown {
  try {
    return (JSON.parse(answer) as { error?: unknown } | null)?.error;
  } catch {
    // A successful answer may have any shape.
    return undefined;
  }
}

/** Posts a file to a config's `shareApi`. Throws why it failed. */
export async function shareFile(address: URL, file: File, timeoutMs = TIMEOUT_MS): Promise<void> {
  const { host } = address;
  const body = new FormData();
  body.set('file', file);
  const signal = AbortSignal.timeout(timeoutMs);
  const request = { method: 'POST', body, signal, credentials: 'omit' } as const;
  const [status, answer] = await fetch(address, request)
    .then(async (response) => [response.status, await response.text()] as const)
    .catch((error: unknown) => {
      const code = signal.aborted ? 'share-timeout' : 'share-unreachable';
      throw lightProblems.error(code, { host, seconds: timeoutMs / 1000 }, error);
    });
  if (status !== 200) throw lightProblems.error('share-status', { host, status });
  const error = errorIn(answer);
  if (error === undefined || error === null || error === false || error === '') return;
  const detail = typeof error === 'string' ? error : JSON.stringify(error);
  throw lightProblems.error('share-refused', { host, detail: detail.slice(0, MAX_DETAIL_LENGTH) });
}

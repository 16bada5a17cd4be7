import { KeywrightError } from '../../protocol/problem';
import type { JobReply, Jobs, Progress } from './jobs';
import { mediaProblems } from './problems';

interface JobOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Each job has its own worker: ending that stops a decoder at once, and frees all it held. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Jobs[Name]['input'],
  { signal, onProgress }: JobOptions = {},
): Promise<Jobs[Name]['output']> {
  const worker = new Worker(new URL('./media.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Jobs[Name]['output']>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(mediaProblems.error('media-worker'));
    };
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
      if (data.status === 'working') onProgress?.(data.progress);
      else if (data.status === 'done') resolve(data.output as Jobs[Name]['output']);
      else reject(new KeywrightError(data.problem));
    };
    worker.postMessage({ name, input });
  }).finally(() => worker.terminate());
}

import { useEffect, useRef, useState } from 'react';
import { parseScreenFile, type ScreenFile } from '../../../protocol/formats/screen-file';
import { KeywrightError, toProblem, withCause, type Problem } from '../../../protocol/problem';
import type { ScreenJob } from '../../media/jobs';
import { mediaProblems } from '../../media/problems';
import { runJob } from '../../media/run-job';

/**
 * A drag changes the job many times a second, so converting waits until it has been still for this
 * long.
 */
const SETTLE_MS = 150;

export type Pictures = Pick<ScreenFile, 'width' | 'height' | 'pixels' | 'delaysMs' | 'slideshow'>;

export type Conversion =
  | { readonly status: 'idle' }
  | { readonly status: 'working'; readonly share: number; readonly pictures?: Pictures }
  | { readonly status: 'done'; readonly pictures: Pictures }
  | { readonly status: 'failed'; readonly problem: Problem };

type Result = Promise<Uint8Array<ArrayBuffer>>;

/** Lets go of all but one frame, so that two outputs are never held at once. */
function stillOf(conversion: Conversion): Pictures | undefined {
  if (!('pictures' in conversion) || !conversion.pictures) return undefined;
  const { width, height, pixels } = conversion.pictures;
  return { width, height, pixels: pixels.slice(0, width * height * 2), delaysMs: [] };
}

/** Keeps the screen file of `job` ready: the preview and the keyboard get the same bytes. */
export function useConversion(job: ScreenJob | undefined): [Conversion, () => Result] {
  const [conversion, setConversion] = useState<Conversion>({ status: 'idle' });
  const getResult = useRef<() => Result>();

  useEffect(() => {
    if (!job) return setConversion({ status: 'idle' });
    const stop = new AbortController();
    const { owidth: width, oheight: height, label } = job.plan.type;
    let result: Result | undefined;

    const convert = async (): Result => {
      try {
        const bytes = await runJob('screen', job, {
          signal: stop.signal,
          onProgress: ({ share, firstFrame: pixels }) =>
            setConversion((now) => ({
              status: 'working',
              share,
              pictures: pixels ? { width, height, pixels, delaysMs: [] } : stillOf(now),
            })),
        });
        setConversion({ status: 'done', pictures: parseScreenFile(label, bytes) });
        return bytes;
      } catch (error) {
        if (stop.signal.aborted) throw error;
        const problem = withCause(mediaProblems.problem('process-failed'), toProblem(error));
        setConversion({ status: 'failed', problem });
        // The failure is not cached, so that Save converts again.
        result = undefined;
        throw new KeywrightError(problem);
      }
    };
    const start = (): Result => (result ??= convert());
    getResult.current = start;
    setConversion((now) => ({ status: 'working', share: 0, pictures: stillOf(now) }));
    // The state already shows a failure.
    const timer = setTimeout(() => start().catch(() => undefined), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
      getResult.current = undefined;
    };
  }, [job]);

  return [
    conversion,
    () => getResult.current?.() ?? Promise.reject(new Error('The tool is closed')),
  ];
}

import { toProblem } from '../../protocol/problem';
import { inspect, toLights, toScreenFile } from './convert';
import type { JobReply, JobRequest, Progress } from './jobs';

const PROGRESS_INTERVAL_MS = 100;

const reply = (message: JobReply, transfer: Transferable[] = []): void =>
  self.postMessage(message, { transfer });

let reportedAtMs = 0;

function report(progress: Progress): void {
  if (!progress.firstFrame && performance.now() - reportedAtMs < PROGRESS_INTERVAL_MS) return;
  reportedAtMs = performance.now();
  reply({ status: 'working', progress });
}

async function work(request: JobRequest): Promise<void> {
  if (request.name === 'screen') {
    const output = await toScreenFile(request.input, report);
    reply({ status: 'done', output }, [output.buffer]);
  } else if (request.name === 'lights') {
    reply({ status: 'done', output: await toLights(request.input) });
  } else {
    const output = await inspect(request.input);
    reply(
      { status: 'done', output },
      output.media.map(({ poster }) => poster),
    );
  }
}

self.onmessage = ({ data }: MessageEvent<JobRequest>) =>
  work(data).catch((error: unknown) => reply({ status: 'failed', problem: toProblem(error) }));

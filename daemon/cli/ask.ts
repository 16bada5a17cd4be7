import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

export interface Questions {
  /** The next line of the standard input; undefined at its end, and after Ctrl+C. */
  ask(question: string, options?: { readonly isSecret?: boolean }): Promise<string | undefined>;
  close(): void;
}

type Lines = AsyncIterator<string, undefined>;

/**
 * The process has a single reader, because a reader consumes all that a pipe holds, including the
 * answers to later questions.
 */
let pipedLines: Lines | undefined;

/** Questions go to stderr, and only in a terminal. */
export function openQuestions(): Questions {
  return process.stdin.isTTY ? inTerminal() : fromPipe();
}

function fromPipe(): Questions {
  const lines = (pipedLines ??= createInterface(process.stdin)[Symbol.asyncIterator]());
  process.stdin.resume();
  return { ask: async () => (await lines.next()).value, close: () => void process.stdin.pause() };
}

function inTerminal(): Questions {
  let isMuted = false;
  let isClosed = false;
  const output = new Writable({
    write(chunk: Buffer, _, done) {
      if (!isMuted) process.stderr.write(chunk);
      done();
    },
  });
  const reader = createInterface({ input: process.stdin, output, terminal: true, historySize: 0 });
  reader.on('close', () => (isClosed = true));
  const lines: Lines = reader[Symbol.asyncIterator]();
  return {
    async ask(question, { isSecret = false } = {}) {
      if (isClosed) return undefined;
      reader.setPrompt(question);
      reader.prompt();
      isMuted = isSecret;
      const { value } = await lines.next();
      isMuted = false;
      if (isSecret || value === undefined) output.write('\n');
      return value;
    },
    close: () => reader.close(),
  };
}

/** Asks one question whose answer is no, unless the user types "y" or "yes". */
export async function askYes(question: string): Promise<boolean> {
  const questions = openQuestions();
  const answer = await questions.ask(`${question} [y/N] `).finally(() => questions.close());
  return /^y(es)?$/i.test(answer?.trim() ?? '');
}

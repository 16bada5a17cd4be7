import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

export interface Questions {
  /** The next line of the standard input; undefined at its end. */
  ask(question: string, options?: { readonly isSecret?: boolean }): Promise<string | undefined>;
  close(): void;
}

/** Questions go to stderr, and only in a terminal. */
export function openQuestions(): Questions {
  const terminal = process.stdin.isTTY === true;
  let isMuted = false;
  const output = new Writable({
    write(chunk: Buffer, _, done) {
      if (terminal && !isMuted) process.stderr.write(chunk);
      done();
    },
  });
  const reader = createInterface({ input: process.stdin, output, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  return {
    async ask(question, { isSecret = false } = {}) {
      if (terminal) {
        reader.setPrompt(question);
        reader.prompt();
      }
      isMuted = isSecret;
      const { value } = (await lines.next()) as { value?: string };
      isMuted = false;
      if (isSecret) output.write('\n');
      return value;
    },
    close: () => reader.close(),
  };
}

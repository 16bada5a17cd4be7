// `npm run docs` writes the generated end of each reference page anew.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { cliCommands } from './cli-commands';
import { socketCommands } from './socket-commands';
import { whatWorks } from './what-works';

/** What stands above this mark in a page is written by hand. */
const MARK = '<!-- commands -->';

const GENERATORS = {
  'command-line.md': cliCommands,
  'websocket.md': socketCommands,
  'what-works.md': whatWorks,
};

/** The path of each generated page, with the text that it should have. */
export function generatedPages(): Promise<{ path: string; text: string }[]> {
  return Promise.all(
    Object.entries(GENERATORS).map(async ([name, generate]) => {
      const path = resolve(import.meta.dirname, '../../docs', name);
      const [byHand] = readFileSync(path, 'utf8').split(MARK);
      const options = { ...(await resolveConfig(path)), parser: 'markdown' };
      return { path, text: await format(`${byHand}${MARK}\n\n${generate()}\n`, options) };
    }),
  );
}

if (process.argv[1] === import.meta.filename) {
  for (const { path, text } of await generatedPages()) writeFileSync(path, text);
}

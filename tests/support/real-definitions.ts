import { createReadStream, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { createGunzip, gunzipSync } from 'node:zlib';
import { extract } from 'tar-stream';
import type { Definition, DefinitionVersion } from '../../protocol/definitions/types';
import { sharedPath } from './shared-data';

export interface BuiltDefinition {
  readonly file: string;
  readonly version: DefinitionVersion;
  /** As the data has it: two files have an object for `name`, which `readDefinition` makes text. */
  readonly built: Definition;
}

let sources: Promise<Map<string, string>> | undefined;
let built: BuiltDefinition[] | undefined;

/** One source file of the real catalog, such as `v3/keychron/q1/v1/ansi_knob.json`. */
export async function realDefinitionText(file: string): Promise<string> {
  const source = (await (sources ??= readSources())).get(file);
  if (source === undefined) throw new Error(`${file} is not in the archive of real definitions`);
  return source;
}

/** What each source file of the real catalog must build to. */
export function builtDefinitions(): BuiltDefinition[] {
  return (built ??= gunzipSync(readFileSync(sharedPath('definitions', 'built.jsonl.gz')))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)));
}

/** The files of an archive, by their paths below its top folder. */
export async function readSources(path = sharedPath('definitions', 'keyboards.tar.gz')) {
  const entries = extract();
  createReadStream(path).pipe(createGunzip()).pipe(entries);
  const files = new Map<string, string>();
  for await (const entry of entries) {
    files.set(entry.header.name.replace(/^[^/]+\//, ''), await text(entry));
  }
  return files;
}

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root =
  process.env.KEYWRIGHT_TEST_DATA ?? resolve(import.meta.dirname, '../../../shared/data');

/** Whether the real definitions, transcripts and layouts are at hand. They are not ours to ship. */
export const hasSharedData = existsSync(root);

if (!hasSharedData) {
  const message = `Real test data not found in ${root} (set KEYWRIGHT_TEST_DATA)`;
  if (process.env.KEYWRIGHT_REQUIRE_ALL) throw new Error(message);
  console.warn(`${message}: skipping the tests that read it.`);
}

export const sharedPath = (...parts: string[]) => join(root, ...parts);

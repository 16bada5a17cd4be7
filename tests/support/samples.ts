import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Small files of our own making, each modelled on a fault in a real one. */
export const samplePath = (name: string): string => join(import.meta.dirname, '../samples', name);

export const sample = (fileName: string): { fileName: string; text: string } => ({
  fileName,
  text: readFileSync(samplePath(fileName), 'utf8'),
});

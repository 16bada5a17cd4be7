import { parse } from 'csv-parse/sync';
import * as z from 'zod/mini';
import { formatUsbIds } from '../protocol/usb-id';

const CREDIT =
  'Addresses and SHA-256 hashes of the definitions that these makers publish on GitHub under GPL-2.0. The files are theirs, and are not part of Keywright. Made by scripts/maker-index.ts.';

/** Commits that could be read only in a fork that merged them. The hash makes any host safe. */
const MIRRORS: Readonly<Record<string, string>> = {
  eb4afcbe993c98687a46415391a154b7be528d80: 'Tymon3310/vial-qmk',
};

const matching = (pattern: RegExp): z.ZodMiniString => z.string().check(z.regex(pattern));
const rowSchema = z.object({
  vendorId: matching(/^0x[\da-f]{1,4}$/i),
  productId: matching(/^0x[\da-f]{1,4}$/i),
  version: z.enum(['v2', 'v3']),
  name: matching(/^\S/),
  repo: matching(/^[\w.-]+\/[\w.-]+$/),
  commit: matching(/^[\da-f]{40}$/),
  path: matching(/\.json$/i),
  sha256: matching(/^[\da-f]{64}$/),
});

/** The text of `daemon/makers/index.json`. It has a file on each line, so that its diffs read well. */
export function makerIndexText(csv: string): string {
  const records: unknown[] = parse(csv, {
    columns: true,
    bom: true,
    trim: true,
    skip_empty_lines: true,
  });
  const linesBySource = new Map<string, string[]>();
  const seen = new Set<string>();
  for (const [at, record] of records.entries()) {
    const { data: row, error } = rowSchema.safeParse(record);
    if (!row) throw new Error(`Row ${at + 1} has no valid ${error.issues[0]?.path.join()}.`);
    const ids = formatUsbIds({ vendorId: Number(row.vendorId), productId: Number(row.productId) });
    const key = `${row.version} ${ids}`;
    if (seen.has(key)) throw new Error(`Row ${at + 1} repeats ${key}.`);
    seen.add(key);

    const source = JSON.stringify({
      maker: row.name.split(' ')[0],
      repos: [row.repo, MIRRORS[row.commit]].filter(Boolean),
      commit: row.commit,
      version: row.version,
    });
    const line = `  "${ids}": ${JSON.stringify({ path: row.path, sha256: row.sha256 })}`;
    linesBySource.set(source, [...(linesBySource.get(source) ?? []), line]);
  }
  const sources = [...linesBySource].map(
    ([source, lines]) => `{"source": ${source}, "files": {\n${lines.sort().join(',\n')}\n}}`,
  );
  return `{"credit": ${JSON.stringify(CREDIT)}, "sources": [\n${sources.sort().join(',\n')}\n]}\n`;
}

import { readdirSync } from 'node:fs';
import type { Row } from './row';

const SUFFIX = '.bench.ts';
const HEADINGS = ['', 'Keywright', 'Target', 'Least', 'VIA', ''];

// Written so that a value which is not a number misses.
const isMet = ({ value, target, isScore }: Row): boolean =>
  isScore ? value >= (target ?? -Infinity) : value <= (target ?? Infinity);

function cellsOf(row: Row): string[] {
  const figures = [row.value, row.target, row.least, row.via].map((figure) =>
    figure === undefined ? '' : String(Number(figure.toFixed(2))),
  );
  const verdict = row.target === undefined ? '' : 'ok';
  return [`${row.name} (${row.unit})`, ...figures, isMet(row) ? verdict : 'MISSED'];
}

function printTable(rows: readonly Row[]): void {
  const lines = [HEADINGS, ...rows.map(cellsOf)];
  const widths = HEADINGS.map((_, at) => Math.max(...lines.map((cells) => cells[at]!.length)));
  for (const cells of lines) {
    const padded = cells.map((cell, at) => cell[at === 0 ? 'padEnd' : 'padStart'](widths[at]!));
    console.log(padded.join('  ').trimEnd());
  }
}

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

const rows: Row[] = [];
let hasFailed = false;
for (const name of asked.length > 0 ? asked : known) {
  console.error(`Measuring ${name}…`);
  try {
    const { measure } = await import(`./${name}${SUFFIX}`);
    rows.push(...(await measure()));
  } catch (error) {
    console.error(error);
    hasFailed = true;
  }
}
printTable(rows);
process.exitCode = hasFailed || !rows.every(isMet) ? 1 : 0;

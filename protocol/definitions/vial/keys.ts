import { isRecord } from '../../formats/file-kind';
import { buildLayouts, type Options, type WiredCap } from '../build-layouts';
import { Findings, quote } from '../findings';
import { boundsOf } from '../geometry';
import { type Cap, readKle } from '../kle';
import { choiceCounts } from '../layout';
import { legendAt, readPair, type Wiring } from '../legends';
import { KEYMAP_PATH, readRows } from '../read-layouts';
import { keyPropertiesSchema, MAX_INDEX, MAX_INDEXED, OPTIONAL_PARTS } from '../schema';
import type { Layouts, Matrix } from '../types';

const NO_SWITCH = { row: -1, col: -1 };

/** Reads the keys by Vial's rules. What they cannot place is left out, with a warning. */
export function readVialKeys(
  { keymap, labels }: Readonly<Record<string, unknown>>,
  matrix: Matrix | undefined,
  findings: Findings,
): Layouts | undefined {
  const rows = readRows(keymap, findings);
  if (!rows) return undefined;
  const layouts = buildLayouts(wiredCaps(rows, matrix, findings), alignByCorner);
  return withEmptyChoices(layouts, labels);
}

/** The keys where the file draws them, in its order. */
export function wiredCaps(
  rows: readonly unknown[],
  matrix: Matrix | undefined,
  findings: Findings,
): WiredCap[] {
  const cleaned = rows.map((row) => (Array.isArray(row) ? row.map(withoutFaults) : row));
  // A row or an item of the wrong kind is no fault here, so those findings are dropped.
  return readKle(cleaned, KEYMAP_PATH, new Findings(findings.fileName)).flatMap((cap) => {
    const wiring = readWiring(cap, matrix, findings);
    return wiring ? { ...cap, wiring } : [];
  });
}

/** The owner cannot mend the file in a keyboard, so one odd property must not cost the others. */
function withoutFaults(item: unknown): unknown {
  if (!isRecord(item)) return item;
  const faulty = keyPropertiesSchema.safeParse(item).error?.issues.map(({ path }) => path[0]) ?? [];
  return Object.fromEntries(Object.entries(item).filter(([name]) => !faulty.includes(name)));
}

function readWiring(cap: Cap, matrix: Matrix | undefined, findings: Findings): Wiring | undefined {
  const pair = readPair(legendAt(cap, 'topLeft'));
  const option = readPair(legendAt(cap, 'bottomRight'));
  const isEncoder = legendAt(cap, 'centre') === 'e';
  const numbers = [...(option ?? []), (isEncoder && pair?.[0]) || 0];
  if ((!pair && !cap.isDecal) || Math.max(...numbers) > MAX_INDEX) {
    findings.warn('key-dropped', cap.path, { legend: quote(cap.legend) });
    return undefined;
  }
  if (!pair) return { ...NO_SWITCH, option };
  if (isEncoder) return { ...NO_SWITCH, option, ei: pair[0], clockwise: pair[1] !== 0 };
  const [row, col] = pair;
  if (!matrix || (row < matrix.rows && col < matrix.cols)) return { row, col, option };
  if (!cap.isDecal) findings.warn('outside-matrix', cap.path, { row, col, ...matrix });
  return { ...NO_SWITCH, option };
}

/** Vial puts the top left corner of each choice, as it is drawn, on that of the first choice. */
function alignByCorner(options: Options): Options {
  const target = boundsOf(Object.values(options)[0] ?? []);
  return Object.fromEntries(
    Object.entries(options).map(([choice, keys]) => {
      const corner = boundsOf(keys);
      const [dx, dy] = [target.x - corner.x, target.y - corner.y];
      const moved = keys.map((key) => ({
        ...key,
        ...{ x: key.x + dx, y: key.y + dy, rx: key.rx + dx, ry: key.ry + dy },
      }));
      return [choice, moved];
    }),
  );
}

/** In Vial a choice without keys shows none, as "No knob" does. In VIA it shows the first choice. */
function withEmptyChoices(layouts: Layouts, given: unknown): Layouts {
  const labels = OPTIONAL_PARTS.labels.schema.safeParse(given).data?.slice(0, MAX_INDEXED);
  const optionKeys = { ...layouts.optionKeys };
  for (const [group, count] of choiceCounts({ ...layouts, labels }).entries()) {
    const empty = Array.from({ length: Math.min(count, MAX_INDEXED) }, (_, at) => [at, []]);
    optionKeys[group] = { ...Object.fromEntries(empty), ...optionKeys[group] };
  }
  return { ...layouts, optionKeys };
}

import 'fake-indexeddb/auto';
import { beforeAll, describe, expect, test } from 'vitest';
import { type Results, run, VENUES } from './run';
import { type FeatureName, ROWS } from './table';

let results: Results[];

beforeAll(async () => void (results = await Promise.all(VENUES.map((each) => run(each)))), 600_000);

describe.each(VENUES.map((venue, at) => ({ ...venue, at })))(
  'through $name',
  ({ name, checks, at }) => {
    test.each(ROWS)('$label does as the table says', (row) => {
      const features = Object.keys(checks) as FeatureName[];
      const expected = features.map((each) => [each, row.reasons?.[each]?.code ?? 'works']);
      expect(results[at]!.outcomes.get(row), `${row.label}, ${name}`).toEqual(
        Object.fromEntries(expected),
      );
    });

    test('no fault is logged, and no harmful request is sent', () => {
      expect(results[at]!.logged).toEqual([]);
    });
  },
);

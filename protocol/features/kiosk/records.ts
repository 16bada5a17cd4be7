import { deadLines, isFault } from '../../diagnosis/diagnose';
import type { Store } from '../../hub/store';
import { type FinishedTest, verdictOfTest } from './finished-test';
import { kioskProblems } from './problems';
import { matcherOf } from './search';
import { readSettings, readStationName } from './settings';
import type { TestRecord } from './test-record';

const RECORDS = 'kiosk-records';
/** Pictures are stored apart from the records, so that a search does not read them. */
const PICTURES = 'kiosk-pictures';
const BATCH = 500;
const PAGE = 50;
const DAY_MS = 86_400_000;

export type Report = FinishedTest & Pick<TestRecord, 'station'>;

/** Stores a test. Once a stored test has ended, saving it again changes only its ticket. */
export async function saveTest(store: Store, { keys, ...test }: FinishedTest): Promise<void> {
  const id = `${test.time}_${test.uuid}`;
  const known = (await store.get(RECORDS, id)) as TestRecord | undefined;
  if (known && known.cutShort !== 'unfinished')
    return store.write([
      { collection: RECORDS, key: id, value: { ...known, ticket: test.ticket } },
    ]);

  // The keys are sorted, so that the order of presses is not stored. Legends would reveal the
  // owner's layout, so only those of faulty keys are kept.
  const picture = keys
    .toSorted((a, b) => a.key.row - b.key.row || a.key.col - b.key.col)
    .map((each) =>
      test.isWired && !isFault(each.status) ? { ...each, legend: { label: '' } } : each,
    );
  const record: TestRecord = {
    ...test,
    id,
    station: await readStationName(store),
    verdict: verdictOfTest({ ...test, keys }),
    failedKeys: picture.flatMap(({ key: { row, col }, legend: { label }, status }) => {
      const name = test.isWired ? `${label} [${row},${col}]`.trim() : label;
      return isFault(status) ? [{ name, reason: status }] : [];
    }),
    deadLines: test.isWired
      ? deadLines(picture.map(({ key, status }) => ({ ...key, status })))
      : [],
  };
  await store.write([
    { collection: RECORDS, key: id, value: record },
    { collection: PICTURES, key: id, value: picture },
  ]);
}

export async function readReport(store: Store, id: string): Promise<Report> {
  const record = (await store.get(RECORDS, id)) as TestRecord | undefined;
  if (!record) throw kioskProblems.error('no-record');
  return { ...record, keys: (await store.get(PICTURES, id)) as FinishedTest['keys'] };
}

/** Newest first: the records in which every word of `search` occurs. */
export async function* matchingRecords(
  store: Store,
  search = '',
  after?: string,
): AsyncGenerator<TestRecord> {
  const matches = matcherOf(search);
  for (let last = after; ;) {
    const entries = await store.list(RECORDS, { descending: true, after: last, limit: BATCH });
    for (const { value } of entries) {
      const record = value as TestRecord;
      if (matches(record)) yield record;
    }
    if (entries.length < BATCH) return;
    last = entries.at(-1)?.key;
  }
}

export async function findRecords(
  store: Store,
  search: string,
  after?: string,
): Promise<{ records: TestRecord[]; hasMore: boolean }> {
  const records: TestRecord[] = [];
  for await (const record of matchingRecords(store, search, after)) {
    if (records.length === PAGE) return { records, hasMore: true };
    records.push(record);
  }
  return { records, hasMore: false };
}

/** Deletes the records that are older than the retention time. */
export async function pruneRecords(store: Store): Promise<void> {
  const { retentionDays } = await readSettings(store);
  const after = new Date(Date.now() - retentionDays * DAY_MS).toISOString();
  for (;;) {
    const expired = await store.list(RECORDS, { descending: true, after, limit: BATCH });
    if (expired.length === 0) return;
    await store.write(
      expired.flatMap(({ key }) =>
        ([RECORDS, PICTURES] as const).map((collection) => ({ collection, key, value: undefined })),
      ),
    );
  }
}

import { type CsvCell, toCsv } from '../../formats/csv';
import type { Store } from '../../hub/store';
import { matchingRecords } from './records';
import type { TestRecord } from './test-record';

const COLUMNS: Readonly<Record<string, (record: TestRecord) => CsvCell>> = {
  time: ({ time }) => time,
  station: ({ station }) => station,
  keyboard: ({ keyboard }) => keyboard,
  usb_ids: ({ usbIds }) => usbIds,
  serial_number: ({ serialNumber }) => serialNumber,
  ticket: ({ ticket }) => ticket,
  result: ({ verdict }) => verdict,
  method: ({ source }) => source,
  failed_keys: ({ failedKeys }) =>
    failedKeys.map(({ name, reason }) => `${reason}: ${name}`).join('; '),
  dead_lines: ({ deadLines }) => deadLines.map(({ axis, index }) => `${axis} ${index}`).join('; '),
  most_held: ({ mostHeld }) => mostHeld,
};

export async function recordsCsv(store: Store, search?: string): Promise<string> {
  const rows: CsvCell[][] = [Object.keys(COLUMNS)];
  for await (const record of matchingRecords(store, search)) {
    rows.push(Object.values(COLUMNS).map((cell) => cell(record)));
  }
  return toCsv(rows);
}

// The browser build also runs in Node. It is large, so pages import this file lazily.
import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvCell = string | number | undefined;

const BYTE_ORDER_MARK = '\ufeff';
/**
 * A formula is also recognised after spaces, which some spreadsheets trim, and with full-width
 * signs, which some convert.
 */
const FORMULA = /^(\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n])/;

/**
 * CSV that a spreadsheet opens as UTF-8 and never runs. Text that looks like a formula gets an
 * apostrophe before it, and all text is quoted, since some countries' programs split at semicolons.
 */
export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  const body = stringify([...rows], {
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
  });
  return BYTE_ORDER_MARK + body;
}

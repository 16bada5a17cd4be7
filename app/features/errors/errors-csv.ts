import type { AppError } from '../../../protocol/contract/state';
import { toCsv } from '../../../protocol/formats/csv';
import type { Problem } from '../../../protocol/problem';
import { formatHexId } from './hex-id';

/** An error of the page itself has not been through the hub, which hides serial numbers. */
const SERIAL_IN_ID = /("[\da-f]{4}:[\da-f]{4}:)[\w.]+/g;
/** The user's name in a path on Linux, macOS or Windows. */
const NAME_IN_PATH = /([\\/](?:home|Users)[\\/])[^\\/]+(?=[\\/])/g;

/** The `path` of a database error is the data folder, or one or more of the database's files. */
function dataFoldersIn({ area, params: { path }, cause }: Problem): string[] {
  const [folder] = area === 'store' && path ? String(path).split(/[\\/]keywright\.db/) : [];
  return [...(folder ? [folder] : []), ...(cause ? dataFoldersIn(cause) : [])];
}

/**
 * The file is for public bug reports, so its messages are in English and do not say whose they are.
 * The page shows each path whole, since its user needs that to find the file.
 */
export function errorsCsv(errors: readonly AppError[]): string {
  const folders = [...new Set(errors.flatMap(({ problem }) => dataFoldersIn(problem)))];
  const anonymous = (message: string): string =>
    folders
      .reduce((text, folder) => text.replaceAll(folder, '…'), message)
      .replace(NAME_IN_PATH, '$1…')
      .replace(SERIAL_IN_ID, '$1…');
  return toCsv([
    ['timestamp', 'productName', 'vendorId', 'productId', 'message'],
    ...errors.map(({ timestamp, device, problem }) => [
      timestamp,
      device?.productName,
      device && formatHexId(device.vendorId),
      device && formatHexId(device.productId),
      anonymous(problem.message),
    ]),
  ]);
}

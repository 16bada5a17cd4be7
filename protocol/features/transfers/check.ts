import type { TransferContent } from '../../firmware/services';
import type { DeviceConfig } from '../../formats/device-config';
import { checkScreenFile } from '../../formats/screen-file';
import { parseTabml } from '../../formats/tabml';

/**
 * Checks a file against a keyboard's config, and returns what to send. Throws if the keyboard does
 * not take it.
 */
export function checkedContent(
  kind: 'lights' | 'screen',
  fileName: string,
  bytes: Uint8Array,
  { matrixLighting = { rows: 0, cols: 0 }, screen = {} }: DeviceConfig = {},
): TransferContent {
  if (kind === 'lights') return { kind, animation: parseTabml(fileName, bytes, matrixLighting) };
  checkScreenFile(fileName, bytes, screen);
  return { kind, bytes };
}

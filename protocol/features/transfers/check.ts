import type { DeviceConfig } from '../../formats/device-config';
import { checkScreenFile } from '../../formats/screen-file';
import { parseTabml } from '../../formats/tabml';
import { lightsPayload, type Payload, screenPayload } from '../../firmware/vendor/payload';

/** What to send for a file. Throws unless a keyboard with this config takes it. */
export function checkedPayload(
  kind: 'lights' | 'screen',
  fileName: string,
  bytes: Uint8Array,
  { matrixLighting = { rows: 0, cols: 0 }, screen = {} }: DeviceConfig = {},
): Payload {
  if (kind === 'lights') return lightsPayload(parseTabml(fileName, bytes, matrixLighting));
  checkScreenFile(fileName, bytes, screen);
  return screenPayload(bytes);
}

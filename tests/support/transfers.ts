import { type FileToSend, sendFile, untilEnded } from '../../protocol/client/send-file';
import type { DeviceConfig } from '../../protocol/formats/device-config';
import { createScreenFile } from '../../protocol/formats/screen-file';
import { buildFirmwareImage } from '../../protocol/virtual/firmware-image';
import type { Rig } from './hub-rig';

export const FAMILY = 0x4b570f01;

const typeOf = (owidth: number, oheight: number) =>
  ({ label: 'Image', type: 'image', format: 'ABKG', owidth, oheight }) as const;

export const mediaConfig = (cdc = true, [width, height] = [16, 8]): DeviceConfig => ({
  cdc,
  matrixLighting: { rows: 1, cols: 3, cdc },
  screen: { fileTypes: [typeOf(width, height)] },
  uf2Families: [FAMILY],
});

/** Red, green and a dim blue, at 10 frames a second. */
export const LIGHTS = Uint8Array.of(
  ...Buffer.from('tabml\x01\x0a\x01\x03'.padEnd(32, '\0')),
  ...[255, 0, 0, 0, 255, 0, 0, 0, 128],
);

export function screenFile(width = 16, height = 8) {
  const file = createScreenFile({ type: typeOf(width, height), frameCount: 1 });
  file.writeFrame(
    0,
    Uint8Array.from({ length: width * height * 4 }, (_, at) => (at * 37) % 251),
  );
  return file.bytes;
}

export const uf2 = (family = FAMILY, blocks = 4) =>
  buildFirmwareImage({ family, blocks, version: 0x123 });

/** Sends a file, and gives the job's end. */
export async function transfer(
  { client, id }: Pick<Rig, 'client' | 'id'>,
  kind: FileToSend['kind'],
  bytes: Uint8Array,
  more: Partial<FileToSend> = {},
) {
  await sendFile(client, { keyboard: id, kind, bytes, ...more });
  return untilEnded(client, more.keyboard ?? id);
}

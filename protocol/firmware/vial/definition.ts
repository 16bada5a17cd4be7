import { readVialDefinition } from '../../definitions/check';
import { MAX_FILE_BYTES } from '../../formats/text';
import { xzProblems } from '../../formats/xz/problems';
import type { Unpacked } from '../../formats/xz/unpack';
import { KeywrightError, type Problem, toProblem, withCause } from '../../problem';
import { formatUsbIds, toVendorProductId } from '../../usb-id';
import type { Candidate, OwnDefinition } from '../driver';
import { readCarefully, readPackedSize, readQuickly } from './pages';
import { vialProblems } from './problems';

type Unpack = (packed: Uint8Array, maxBytes: number) => Unpacked;

let unpack: Unpack | undefined;

/** Only Vial keyboards need the decoder. A load that fails is tried again by the next connection. */
export async function loadDecoder(): Promise<Unpack> {
  return (unpack ??= (await import('../../formats/xz/unpack')).unpack);
}

const unusable = (cause: Problem): OwnDefinition => ({
  problem: withCause(vialProblems.problem('definition-unusable'), cause),
});

/** Throws where another try may do better. */
export async function readOwnDefinition({ wire, info }: Candidate): Promise<OwnDefinition> {
  const size = await readPackedSize(wire);
  if (size === undefined) throw vialProblems.error('not-reported');
  if (size > MAX_FILE_BYTES) {
    return unusable(xzProblems.problem('too-large', { limitMb: MAX_FILE_BYTES / 2 ** 20 }));
  }
  const decode = await loadDecoder();
  const tryUnpacking = (packed: Uint8Array): Unpacked | Problem => {
    try {
      return decode(packed, MAX_FILE_BYTES);
    } catch (error) {
      return toProblem(error);
    }
  };
  const quick = tryUnpacking(await readQuickly(wire, size));
  const isSound = 'bytes' in quick && quick.isChecked;
  const unpacked = isSound ? quick : tryUnpacking(await readCarefully(wire, size));
  if (!('bytes' in unpacked)) return unusable(unpacked);

  const name = info.productName.trim() || formatUsbIds(info);
  const vendorProductId = toVendorProductId(info);
  try {
    const read = readVialDefinition('vial.json', unpacked.bytes, { name, vendorProductId });
    // Vial never looks at the ids in the file, so they are often another keyboard's.
    return { version: read.version, definition: { ...read.definition, vendorProductId } };
  } catch (error) {
    if (error instanceof KeywrightError) return unusable(error.problem);
    throw error;
  }
}

import { createHash } from 'node:crypto';
import { readDefinition, readVialDefinition } from '../../protocol/definitions/check';
import type { VersionedDefinition } from '../../protocol/definitions/types';
import { identifyFile, isRecord } from '../../protocol/formats/file-kind';
import type { Problem } from '../../protocol/problem';
import { FULL_LIGHTING, type VialOptions } from '../../protocol/virtual/vial/build';

/** The members of a profile that only Vial firmware has. */
export interface VialMembers extends Pick<
  VialOptions,
  'unlockKeys' | 'tapDances' | 'combos' | 'keyOverrides' | 'altRepeatKeys'
> {
  readonly protocol?: number;
  readonly uid?: string;
  readonly vialRgb?: boolean;
}

/** What QMK and USB call a keyboard whose maker has not said. */
const UNNAMED = { name: 'Vial keyboard', vendorProductId: 0xfeed_0000 };
const NEWEST_PROTOCOL = 6;
/** Vial firmware reports this as its VIA protocol, so a profile that names it means no other. */
const VIA_PROTOCOL = 9;

/** The definition and the firmware of a virtual Vial keyboard. It carries the file as it is. */
export function vialKeyboardOf(
  fileName: string,
  content: Uint8Array,
  members: VialMembers,
): VersionedDefinition & { warnings: Problem[]; vial: VialOptions } {
  const { protocol = VIA_PROTOCOL, uid, vialRgb, unlockKeys } = members;
  const { tapDances, combos, keyOverrides, altRepeatKeys } = members;
  const { value } = identifyFile(fileName, content);
  const text = JSON.stringify(value);
  // A catalog's built form is not one that Vial reads, so the keyboard makes its own of it.
  const isSource = isRecord(value) && isRecord(value.layouts) && 'keymap' in value.layouts;
  const read = isSource
    ? readVialDefinition(fileName, content, UNNAMED)
    : readDefinition(fileName, content);
  const { rows, cols } = read.definition.matrix;
  const outside = unlockKeys?.find(([row, col]) => row >= rows || col >= cols);
  if (outside) {
    throw new Error(
      `unlockKeys: the key ${outside.join()} is outside the matrix of ${fileName}, which has ${rows} rows and ${cols} columns.`,
    );
  }
  const hasVialRgb = vialRgb ?? read.definition.lighting === 'vialrgb';
  const vial = {
    ...{ unlockKeys, tapDances, combos, keyOverrides, altRepeatKeys },
    protocol: protocol === VIA_PROTOCOL ? NEWEST_PROTOCOL : protocol,
    uid: uid ? BigInt(uid) : createHash('sha256').update(text).digest().readBigUInt64BE(),
    definition: isSource ? text : undefined,
    lighting: hasVialRgb ? FULL_LIGHTING : undefined,
  };
  return { ...read, vial };
}

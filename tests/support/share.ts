import { deflateSync, strToU8 } from 'fflate';
import { fragmentOf } from '../../protocol/formats/share/address';
import { toFragment } from '../../protocol/formats/share/link';
import { seal } from '../../protocol/formats/share/pack';
import { layerOf, PAD_PRODUCT } from './backups';

export const SITE = 'https://keys.example.org/';

export const linkTo = (file: object) => SITE + toFragment(file as never).fragment;

/** A link for the fixture pad. */
export const padLink = (members: object = {}, keywright: object = {}) =>
  linkTo({
    name: 'Test Pad',
    vendorProductId: PAD_PRODUCT,
    layers: [layerOf('KC_A', 'KC_B'), layerOf('KC_1')],
    ...members,
    keywright: { version: 1, numbering: 12, matrix: { rows: 2, cols: 3 }, ...keywright },
  });

export const PAD_HEADER = {
  name: 'Test Pad',
  vendorProductId: PAD_PRODUCT,
  layers: 1,
  keywright: { version: 1, numbering: 12, matrix: { rows: 2, cols: 3 } },
};

const A_TO_F = Uint8Array.of(0, 0, 0, 0, 0, 0, 4, 5, 6, 7, 8, 9);

/** A link with a right checksum around contents that Keywright would not write. */
export const handmadeLink = (header: string, keys: Uint8Array = A_TO_F) =>
  SITE + fragmentOf(seal(deflateSync(strToU8(header)), deflateSync(keys)));

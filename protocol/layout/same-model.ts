import type { LoadableFile } from '../formats/layout-file/loadable';
import { toVendorProductId } from '../usb-id';
import type { Board } from './board';

/** Where both have a Vial uid, that decides: USB ids are shared, and change with a rebuild. */
export function isOfModel({ vendorProductId, keywright }: LoadableFile, board: Board): boolean {
  const uid = keywright?.vial?.uid.toLowerCase();
  return uid && board.vial ? uid === board.vial.uid : vendorProductId === toVendorProductId(board);
}

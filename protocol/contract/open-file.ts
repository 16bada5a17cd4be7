import type { KeyboardIdentity } from './state';

/** An opened file's virtual keyboard has one text for its serial number, its id and its model. */
export const FILE_ID_PREFIX = 'file:';

/** Whether this is a layout file in the editor, which must never be taken for a keyboard. */
export const isOpenFile = ({
  isVirtual,
  serialNumber,
}: Pick<KeyboardIdentity, 'isVirtual' | 'serialNumber'>): boolean =>
  isVirtual && serialNumber?.startsWith(FILE_ID_PREFIX) === true;

/** The keyboards of a hub's state, without the files that are open. */
export const withoutFiles = <Keyboard extends KeyboardIdentity>(
  keyboards: Readonly<Record<string, Keyboard>> = {},
): Keyboard[] => Object.values(keyboards).filter((keyboard) => !isOpenFile(keyboard));

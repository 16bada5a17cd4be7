import type { KeyboardIdentity, ReadyKeyboard } from '../../protocol/contract/state';

export type Identified = Pick<KeyboardIdentity, 'id'> & Pick<ReadyKeyboard, 'vial'>;

/**
 * An id for what is kept about a keyboard while it is away. The plain id is made of USB ids, which
 * unrelated Vial keyboards share, so for those the uid is added.
 */
export const lastingId = ({ id, vial }: Identified): string => (vial ? `${id}/${vial.uid}` : id);

/** The id that the keyboard has while it is plugged in. */
export const idIn = (lasting: string): string => lasting.replace(/\/.*/, '');

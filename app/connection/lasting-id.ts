import type { KeyboardIdentity, ReadyKeyboard } from '../../protocol/contract/state';

export type Identified = Pick<KeyboardIdentity, 'id'> & Pick<ReadyKeyboard, 'vial'>;

/**
 * For what is kept about a keyboard while it is away. Its id is made of USB ids, and so passes to the
 * next Vial keyboard that has those, which only the uid tells apart.
 */
export const lastingId = ({ id, vial }: Identified): string => (vial ? `${id}/${vial.uid}` : id);

/** The id that the keyboard has while it is plugged in. */
export const idIn = (lasting: string): string => lasting.replace(/\/.*/, '');

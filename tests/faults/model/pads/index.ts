import type { Pad } from '../operations';
import { keychronPad } from './keychron';
import { vendorPad } from './vendor';
import { vialPad } from './vial';

export const PADS: readonly Pad[] = [vendorPad, vialPad, keychronPad];

/** Many of Vial's replies start with the value, where other firmware has its echo. */
export const canDamageEcho = ({ options }: Pad) => options.vial === undefined;
